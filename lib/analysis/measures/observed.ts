// Coalitions inferred from play, since students in a room conspire aloud.

import { groupBy, takeWhile, uniq, uniqBy } from "es-toolkit";
import type { Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Interaction } from "@/lib/engine/report/relationships";
import type { Stretch } from "./declared";
import { Favours } from "./favour";
import type { Known } from "./known";

/**
 * A pair links up once its interactions are this many times likelier with loyalty, for each pair
 * that the table has. Chance then links some pair at about 1 table in this many, however often we
 * look.
 */
const ODDS_A_PAIR = 10;
/** It stays linked until the odds fall this low, which one slip cannot do: so nothing flickers. */
const ODDS_TO_STAY = 2;

const MOST_EVIDENCE = 4;

export interface Observed extends Stretch {
  /** The strongest counts in its favour: as they stand, or as they stood when it formed. */
  evidence: Phrase[];
}

/** The table is judged after each finished turn, on all its interactions so far. */
export function observedCoalitions({ seats, turns, interactions }: Known): Observed[] {
  const favours = new Favours();
  const pairs = seats.flatMap((a) =>
    seats.filter((b) => a < b).map((b) => ({ a, b, linked: false })),
  );
  const bar = Math.log(ODDS_A_PAIR * pairs.length);
  const all: Observed[] = [];
  let standing: Observed[] = [];

  const finished = takeWhile(interactions, ({ when }) => when.turn <= turns);
  for (const batch of Object.values(groupBy(finished, ({ when }) => when.turn))) {
    favours.add(batch);
    let changed = false;
    for (const pair of pairs) {
      const { a, b, linked } = pair;
      const there = favours.of(a, b);
      if (!linked && there <= 0) continue;
      const back = favours.of(b, a);
      pair.linked = linked ? there + back > Math.log(ODDS_TO_STAY) : back > 0 && there + back > bar;
      changed ||= pair.linked !== linked;
    }
    if (!changed) continue;

    const { when } = batch.at(-1) as Interaction;
    const groups = cliques(seats, (x, y) =>
      pairs.some(({ a, b, linked }) => linked && a === x && b === y),
    );
    const before = standing;
    standing = groups.map(
      (members) =>
        before.find((each) => each.members.join() === members.join()) ?? {
          members,
          from: when,
          to: null,
          evidence: evidenceFor(members, favours),
        },
    );
    for (const ended of before) if (!standing.includes(ended)) ended.to = when;
    all.push(...standing.filter((each) => !before.includes(each)));
  }
  for (const coalition of standing) coalition.evidence = evidenceFor(coalition.members, favours);
  return all;
}

/** The largest groups in which every pair is linked. `linked` is given the lower seat first. */
function cliques(seats: Seat[], linked: (a: Seat, b: Seat) => boolean): Seat[][] {
  let groups: Seat[][] = [];
  for (const seat of seats) {
    const grown = groups.map((group) => [...group.filter((member) => linked(member, seat)), seat]);
    const distinct = uniqBy([...groups, ...grown, [seat]], (group) => group.join());
    groups = distinct.filter(
      (group) =>
        !distinct.some(
          (other) => other !== group && group.every((member) => other.includes(member)),
        ),
    );
  }
  return groups.filter((group) => group.length > 1);
}

function evidenceFor(members: Seat[], favours: Favours): Phrase[] {
  const texts = members
    .flatMap((a) => members.flatMap((b) => (a === b ? [] : favours.evidence(a, b))))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map((evidence) => `${evidence.words()}.`);
  return uniq(texts).slice(0, MOST_EVIDENCE);
}
