// Whether an experiment's option made a difference: more of one than luck would make.

import { sumBy } from "es-toolkit";
import { counted } from "@/lib/engine/phrase";

const FEWEST_TABLES = 5;
const FEWEST_CASES = 10;
/** In standard errors: luck gives a larger gap about 1 time in 20. */
const CLEAR = 1.96;

export interface Verdict {
  /** Null unless the option can be said to have made a difference. */
  lean: "higher" | "lower" | null;
  /** Why, in a sentence. */
  grounds: string;
}

const untested = (needs: string): Verdict => ({
  lean: null,
  grounds: `This could be luck: it takes ${needs} a side to show that an option made a difference.`,
});

/** One measure of one group. */
export interface Reading {
  /** Each table's own value. */
  dots: number[];
  /** What the bar shows: the pooled share, or the tables' mean. Null with no tables. */
  value: number | null;
  /** The counts behind a share. */
  tally: { hits: number; cases: number } | null;
}

/**
 * Mann and Whitney's test, since a table is the unit and one odd table should not decide: of all the
 * pairs of a table from each group, in how many is each ahead? The score is in standard errors,
 * corrected for ties and for continuity.
 */
export function pairUp(
  first: number[],
  second: number[],
): { higher: number; lower: number; score: number } {
  const gaps = first.flatMap((one) => second.map((other) => one - other));
  const higher = gaps.filter((gap) => gap > 0).length;
  const lower = gaps.filter((gap) => gap < 0).length;
  const all = [...first, ...second];
  const ties = sumBy(all, (one) => all.filter((other) => other === one).length ** 2 - 1);
  const variance = (gaps.length / 12) * (all.length + 1 - ties / (all.length * (all.length - 1)));
  const excess = Math.abs(higher - lower) / 2 - 0.5;
  return { higher, lower, score: excess > 0 ? excess / Math.sqrt(variance) : 0 };
}

/**
 * The direction is that of the first group against the second. It must agree with what the two bars
 * show.
 */
export function judge(first: Reading, second: Reading): Verdict {
  if (Math.min(first.dots.length, second.dots.length) < FEWEST_TABLES)
    return untested(`${FEWEST_TABLES} tables`);
  if ([first, second].some(({ tally }) => tally && tally.cases < FEWEST_CASES))
    return untested(`${FEWEST_CASES} cases`);
  const { higher, lower, score } = pairUp(first.dots, second.dots);
  const gap = (first.value ?? 0) - (second.value ?? 0);
  if (score <= CLEAR || Math.sign(gap) !== Math.sign(higher - lower)) {
    return { lean: null, grounds: "Table by table the two overlap, so any gap could be luck." };
  }
  const pairs = counted(first.dots.length * second.dots.length, "pair");
  return {
    lean: gap > 0 ? "higher" : "lower",
    grounds: `The gap ran that way in ${Math.max(higher, lower)} of the ${pairs} of a table from each, which luck would seldom give.`,
  };
}
