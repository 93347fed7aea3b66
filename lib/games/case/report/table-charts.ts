// The charts of one table. A role is drawn in the colour of the first seat that has it.

import { levelText, levelValue, type Case, type RangeIssue } from "@/lib/cases/case";
import { dealPlot, placeOf } from "@/lib/cases/deal-plot";
import type { Chart } from "@/lib/charts/kinds";
import type { Point } from "@/lib/charts/scatter/chart";
import { counted, listOf, literal } from "@/lib/engine/phrase";
import { dealOf, hasSigned, type State } from "../state";
import { numberText, partiesTo, termsText, type Terms } from "../terms";
import {
  bargainOf,
  betterDeal,
  kindOf,
  levelsOf,
  priceOf,
  spaceOf,
  titleOf,
  worthAt,
  zoneOf,
  type Bargain,
  type Table,
} from "./account";

export const priceAt = (price: RangeIssue, level = 0): number => Number(levelValue(price, level));

function endOf({ offers, terms }: Bargain, deal = "A deal"): string {
  const after = offers.length > 0 ? ` after ${counted(offers.length, "offer")}` : "";
  return literal(`${terms ? deal : "No deal"}${after}`);
}

function offersOnPrice({ scenario }: State, price: RangeIssue, bargain: Bargain): Chart {
  const { offers, terms } = bargain;
  const zone = zoneOf(scenario);
  const sides = scenario.roles.map(({ title }, role) => ({
    label: title,
    look: role + 1,
    path: offers.flatMap((offer, at): Point[] =>
      offer.role === role ? [[at + 1, priceAt(price, levelsOf(offer.terms)[0])]] : [],
    ),
  }));
  const agreed = terms && levelsOf(terms)[0];
  const deal = typeof agreed === "number" ? [agreed] : [];
  return {
    kind: "scatter",
    id: "offers",
    title: "Offers and counter-offers",
    headline: endOf(bargain, `A deal at ${levelText(price, agreed ?? 0)}`),
    summary: zone
      ? literal(
          `Both would gain at any price between ${listOf(zone.map((level) => levelText(price, level)))}.`,
        )
      : "No price suited both sides.",
    question: "What did each concession tell the other side?",
    xLabel: "Offer",
    yLabel: price.title,
    ...(zone && {
      zone: {
        label: "Bargaining zone",
        bottom: priceAt(price, zone[0]),
        top: priceAt(price, zone[1]),
      },
    }),
    traces: sides.map(({ look, path }) => ({ look, points: path })),
    groups: [
      ...sides.map(({ path, ...side }) => ({ ...side, points: path.map((at) => ({ at })) })),
      {
        look: "good",
        points: deal.map((level) => ({
          at: [offers.length + 1, priceAt(price, level)],
          label: "Deal",
        })),
      },
    ],
  };
}

const placeFor = (scenario: Case, terms: Terms): Point =>
  placeOf(scenario.roles.map((_, role) => worthAt(scenario, role, terms)));

/** Only the issues on which the better deal differs. */
export function changesTo(scenario: Case, from: Terms, to: Terms): string[] {
  const [before, after] = [levelsOf(from), levelsOf(to)];
  return (scenario.issues ?? []).flatMap((issue, at) =>
    before[at] === after[at] ? [] : `${issue.title}: ${levelText(issue, after[at] ?? 0)}`,
  );
}

function wayToTheFrontier({ scenario }: State, bargain: Bargain): Chart {
  const { offers, terms, points } = bargain;
  const better = terms && betterDeal(scenario, terms);
  const backdrop = dealPlot(scenario, spaceOf(scenario));
  const gains = better?.points.map((each, role) => numberText(each - (points[role] ?? 0)));
  const [deal, best] = [placeOf(points), better && placeOf(better.points)];
  const isPair = scenario.roles.length === 2;
  return {
    ...backdrop,
    id: "frontier",
    title: "The deal among all possible deals",
    headline: !terms
      ? endOf(bargain)
      : gains
        ? isPair
          ? `Another deal was worth ${gains[0]} more to one side, and ${gains[1]} to the other`
          : "Another deal would have added points at nobody’s cost"
        : "This deal left nothing on the table",
    summary: literal(
      terms && better
        ? `The changes: ${changesTo(scenario, terms, better.terms).join("; ")}.`
        : terms
          ? `${termsText(scenario, terms)}.`
          : `${counted(spaceOf(scenario).passing().length, "deal")} could have passed.`,
    ),
    question: "What did you leave on the table?",
    traces: [
      ...(backdrop.traces ?? []),
      ...(best
        ? [{ look: "neutral" as const, points: [deal, best], style: "arrow" as const }]
        : []),
    ],
    groups: [
      ...(isPair ? scenario.roles : []).map(({ title }, role) => ({
        label: `${title}’s offers`,
        look: role + 1,
        points: offers
          .filter((offer) => offer.role === role)
          .map((offer) => ({ at: placeFor(scenario, offer.terms) })),
      })),
      { look: "bad", points: terms ? [{ at: deal, label: "Deal" }] : [] },
      { look: "good", points: best ? [{ at: best, label: "Better" }] : [] },
    ],
  };
}

/** An earlier offer may be the one that is signed, and the lines must still end on the deal. */
function pathToDeal(state: State): { offers: State["offers"]; xLabel: string } {
  const { offers } = state;
  const deal = dealOf(state);
  return deal && deal !== offers.at(-1)
    ? { offers: [...offers, deal], xLabel: "Each offer, and last the deal" }
    : { offers, xLabel: "Offer" };
}

function support(state: State, bargain: Bargain): Chart {
  const { scenario } = state;
  const { offers, xLabel } = pathToDeal(state);
  const { roles, needed = roles.length } = scenario;
  const count = (fits: (offer: State["offers"][number], role: number) => boolean): number[] =>
    offers.map((offer) => roles.filter((_, role) => fits(offer, role)).length);
  const suits = count(
    ({ terms }, role) => worthAt(scenario, role, terms) >= worthAt(scenario, role, null),
  );
  return {
    kind: "timeline",
    id: "support",
    title: "Support for each proposal",
    headline: endOf(bargain),
    summary: `A deal needed ${needed} of the ${roles.length} parties${roles.some(({ veto }) => veto) ? ", including all with a veto" : ""}.`,
    question: "Which coalition could block, and did it know?",
    xLabel,
    xStart: 1,
    sloped: true,
    panels: [
      {
        title: "Parties",
        unit: "count",
        goal: { value: needed, label: "Needed" },
        series: [
          {
            label: "Signed",
            look: "first",
            values: count((offer, role) => hasSigned(state, offer, role)),
          },
          { label: "Would gain", look: "neutral", values: suits },
        ],
      },
    ],
  };
}

function sharesOffered(state: State, bargain: Bargain): Chart {
  const { scenario } = state;
  const { offers, xLabel } = pathToDeal(state);
  const { terms } = bargain;
  const members = terms ? partiesTo(scenario, terms).map((role) => titleOf(scenario, role)) : [];
  return {
    kind: "timeline",
    id: "shares",
    title: "The shares in each offer",
    headline: endOf(bargain),
    summary: literal(terms ? `${listOf(members)} agreed.` : "No coalition formed."),
    question: "What made an offer stick?",
    xLabel,
    xStart: 1,
    sloped: true,
    panels: [
      {
        title: "Share",
        unit: "count",
        series: scenario.roles.map(({ title }, role) => ({
          label: literal(title),
          look: role + 1,
          values: offers.map((offer) => worthAt(scenario, role, offer.terms)),
        })),
      },
    ],
  };
}

function pointsAgainstNoDeal({ scenario }: State, { points }: Bargain): Chart {
  const { roles, scoreUnit } = scenario;
  return {
    kind: "bars",
    id: "points",
    title: "What each role got",
    summary: "Roles have different points, so compare each with its own mark.",
    question: "Who could have asked for more?",
    categoryLabel: "Role",
    valueLabel: scoreUnit || "Points",
    unit: "count",
    stacked: false,
    categories: roles.map(({ title }) => literal(title)),
    series: [{ label: "Result", look: "first", values: points }],
    benchmark: { label: "No deal", values: roles.map(({ noDeal }) => noDeal) },
  };
}

export function tableCharts(record: Table): Chart[] {
  const { state } = record;
  const bargain = bargainOf(record);
  const price = priceOf(state.scenario);
  const points = state.outcome ? [pointsAgainstNoDeal(state, bargain)] : [];
  if (price) return [offersOnPrice(state, price, bargain), ...points];
  const kind = kindOf(state.scenario);
  if (kind === "issues") return [wayToTheFrontier(state, bargain), ...points];
  // A single offer makes no line.
  const overTime = state.offers.length > 1 ? [kind === "parties" ? support : sharesOffered] : [];
  const frontier = kind === "parties" ? [wayToTheFrontier(state, bargain)] : [];
  return [...overTime.map((chart) => chart(state, bargain)), ...points, ...frontier];
}
