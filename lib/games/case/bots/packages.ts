// Which package a bot offers. It knows its own points, and of the others' only what their offers
// and signatures show.

import { mean, memoize, sumBy } from "es-toolkit";
import { isRange, levelCount, pointsAt, worthOf, type Deal, type Issue } from "@/lib/cases/case";
import type { Random } from "@/lib/engine/random";
import type { Content } from "../content";
import { hasSigned, type Offer } from "../state";
import type { RoleIndex } from "../terms";
import type { View } from "../view";
import type { Style } from "./styles";

/** How many changes to a package it tries. */
const TRIES = 250;

/** How much a level of an issue is thought to cost the others. `at` is the issue's place. */
type Cost = (issue: Issue, at: number, level: number) => number;

const dealsIn = (offers: Offer[]): Deal[] =>
  offers.flatMap(({ terms }) => ("deal" in terms ? [terms.deal] : []));

/** From 0 to 1. Options are often listed in order, but not always, so a different one counts extra. */
function distance(issue: Issue, a = 0, b = 0): number {
  const along = Math.abs(a - b) / (levelCount(issue) - 1);
  return isRange(issue) || a === b ? along : 0.25 + 0.75 * along;
}

export function bestDeal({ issues = [], own }: Content): Deal {
  return issues.map((issue) => {
    const levels = isRange(issue) ? [0, levelCount(issue) - 1] : [...issue.options.keys()];
    return levels.reduce((best, level) =>
      pointsAt(own, issue, level) > pointsAt(own, issue, best) ? level : best,
    );
  });
}

/** A positional bargainer closes the widest gap to what they last asked for, whatever its issue. */
function byPosition(asked: Deal[]): Cost {
  const last = asked.at(-1) ?? [];
  return (issue, at, level) => distance(issue, level, last[at]) ** 4;
}

/** People give way last on what they care about most, so the issues that have moved least weigh most. */
function byInterest(issues: Issue[], [first = [], ...later]: Deal[]): Cost {
  const weights = issues.map((issue, at) => {
    const moved = sumBy(later, (deal) => distance(issue, deal[at], first[at]));
    return 1.1 - moved / Math.max(1, later.length);
  });
  const even = mean(weights);
  return (issue, at, level) => (distance(issue, level, first[at]) * (weights[at] ?? 0)) / even;
}

/** It tries hardest to please those who hold a veto, and those who have signed least. */
function costTo(others: RoleIndex[], content: Content, view: View, style: Style): Cost {
  const { issues = [], roles, own } = content;
  const readings = others.flatMap((role) => {
    const asked = dealsIn(view.offers.filter((offer) => offer.role === role));
    if (asked.length === 0) return [];
    const signed = dealsIn(
      view.offers.filter((offer) => offer.role !== role && hasSigned(view, offer, role)),
    );
    return {
      cost: style.trades ? byInterest(issues, [...asked, ...signed]) : byPosition(asked),
      weight: (roles[role]?.veto ? 2 : 1) / Math.sqrt(1 + signed.length),
    };
  });
  // Before anyone else has spoken, it supposes that what it gains is what they lose.
  if (readings.length === 0) return (issue, _, level) => pointsAt(own, issue, level);
  return (...term) => sumBy(readings, ({ cost, weight }) => weight * cost(...term));
}

/** The package that should cost the others least, of those worth at least `demand` to the bot. */
export function packageFor(
  { content, view, random }: { content: Content; view: View; random: Random },
  style: Style,
  others: RoleIndex[],
  demand: number,
): Deal {
  const { issues = [], own } = content;
  const cost = costTo(others, content, view, style);
  const costs = issues.map((issue, at) => memoize((level: number) => cost(issue, at, level)));
  // At a large table there is no use in repeating what has failed.
  const failed = new Set(others.length > 1 ? dealsIn(view.offers).map(String) : []);

  let best = bestDeal(content);
  let lowest = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    // Two issues change at once, since a trade gives on one and takes on another.
    const deal = [...best];
    for (const at of [random.int(0, issues.length - 1), random.int(0, issues.length - 1)])
      deal[at] = random.int(0, levelCount(issues[at] as Issue) - 1);
    const total = sumBy(deal, (level, at) => costs[at]?.(level) ?? 0);
    if (total < lowest && worthOf(own, issues, deal) >= demand && !failed.has(String(deal)))
      [best, lowest] = [deal, total];
  }
  return best;
}
