// Counts, in the words that one would say aloud.

import { groupBy, sumBy } from "es-toolkit";
import { counted } from "../../phrase";

/** Fewer cases are given as counts, since a percentage would make them sound like more. */
export const FEWEST_FOR_PERCENTAGE = 10;

/** Something that did or did not happen at a table. */
export interface Trial {
  table: number;
  hit: boolean;
}

/** A trial with how likely it was by lot. */
export interface Lottery extends Trial {
  chance: number;
}

export const hitsIn = (trials: Trial[]): number => trials.filter(({ hit }) => hit).length;
export const shareOf = (trials: Trial[]): number => hitsIn(trials) / trials.length;
export const expectedIn = (trials: Lottery[]): number => sumBy(trials, ({ chance }) => chance);

export const byTable = <Each extends Trial>(trials: Each[]): Map<string, Each[]> =>
  new Map(Object.entries(groupBy(trials, ({ table }) => table)));

const areFew = ({ length }: Trial[]): boolean => length < FEWEST_FOR_PERCENTAGE;
const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const outOf = (trials: Trial[]): string => `${hitsIn(trials)} of ${trials.length}`;

/** For a title: "86% of the attacks", "5 of the 6 attacks" or "both attacks". */
export function portion(trials: Trial[], noun: string, whose = "the"): string {
  const [hits, cases] = [hitsIn(trials), trials.length];
  if (cases === 1) return hits === 1 ? `${whose} one ${noun}` : `no ${noun}`;
  if (hits === 0)
    return cases === 2 ? `neither ${noun}` : `none of ${whose} ${counted(cases, noun)}`;
  if (hits === cases) return cases === 2 ? `both ${noun}s` : `all ${counted(cases, noun)}`;
  return areFew(trials)
    ? `${hits} of ${whose} ${counted(cases, noun)}`
    : `${percent(hits / cases)} of ${whose} ${noun}s`;
}

/** For a title: "75% against 40%", or "3 of 4 against 8 of 20" where either side has few cases. */
export function versus(first: Trial[], second: Trial[]): string {
  const sides = [first, second];
  return sides
    .map((side) => (sides.some(areFew) ? outOf(side) : percent(shareOf(side))))
    .join(" against ");
}

const inBrackets = (trials: Trial[], hits: number): string =>
  areFew(trials) ? "" : ` (${percent(hits / trials.length)})`;

/** For a summary: "7 of 20 votes (35%)". */
export function rate(trials: Trial[], noun?: string): string {
  const [hits, cases] = [hitsIn(trials), trials.length];
  return `${hits} of ${noun ? counted(cases, noun) : cases}${inBrackets(trials, hits)}`;
}

/** For a summary: "7 of 20 votes (35%), where chance would give 5 (25%)". */
export function rateBesideChance(trials: Lottery[], noun: string): string {
  const expected = expectedIn(trials);
  const rounded = Number(expected.toFixed(expected < 10 ? 1 : 0));
  return `${rate(trials, noun)}, where chance would give ${rounded}${inBrackets(trials, expected)}`;
}
