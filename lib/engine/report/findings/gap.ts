// Which way a class went, by how much, and how far its tables agreed. What a class did is a complete
// count, so a title states it as it is. Luck is a matter for the notes.

import { counted } from "../../phrase";
import { byTable, expectedIn, hitsIn, shareOf, type Lottery, type Trial } from "./trials";

/** A smaller gap between two shares is a rounding error. */
const TINY = 1e-9;
/** Shares that are closer than this are "about equal". */
export const LEVEL = 0.05 - TINY;
/** A gap on this many cases has half the strength that it would have on very many. */
const HALF_WEIGHT = 10;

export type Lean = "higher" | "lower" | "level";

export interface Gap {
  /** Of the first side, against the second or against chance. */
  lean: Lean;
  strength: number;
  /** For the notes: how many tables went that way, and whether luck could explain it. */
  agreement: string;
}

/** The weight of cases grows with their square, so that no gap on 2 cases outranks a solid one. */
export function strengthOf(size: number, cases: number, agreeing: number, of: number): number {
  const weight = cases ** 2 / (cases ** 2 + HALF_WEIGHT ** 2);
  return Math.abs(size) * weight * ((agreeing + 1) / (of + 2));
}

/** The sign test: how often tossed coins split at least this unevenly, either way. */
function chanceOfSplit(most: number, fewest: number): number {
  let term = 0.5 ** (most + fewest);
  let tail = term;
  for (let k = 1; k <= fewest; k++) tail += term *= (most + fewest - k + 1) / k;
  return Math.min(1, 2 * tail);
}

/** People at one table sway each other, so luck is judged by tables and not by cases. */
function luckOf(agreeing: number, opposed: number): string {
  const chance = agreeing > opposed ? chanceOfSplit(agreeing, opposed) : 1;
  if (chance > 0.25) return "Luck could easily explain that.";
  const often =
    chance < 0.001 ? "under 1 time in 1,000" : `about 1 time in ${Math.round(1 / chance)}`;
  const verdict = chance < 0.05 ? "luck is an unlikely explanation" : "they cannot rule luck out";
  return `Tables agree that well by luck ${often}, so ${verdict}.`;
}

function agreementOf(lean: Lean, agreeing: number, opposed: number, tables: number): string {
  if (tables === 0) return "No table had both sides, so this may only be luck in who sat where.";
  if (tables === 1) return "It rests on one table, which cannot rule luck out.";
  const of = `${agreeing} of ${counted(tables, "table")}`;
  const rest = opposed > 0 ? `, and the other way at ${opposed}` : "";
  return lean === "level"
    ? `It leaned one way at ${of}${rest}. Luck could hide a small gap.`
    : `It went that way at ${of}${rest}. ${luckOf(agreeing, opposed)}`;
}

function gapOf(size: number, cases: number, atTables: number[]): Gap {
  // Two counts that are within half a case are as close as counts can be.
  const level = Math.abs(size) < LEVEL || Math.abs(size) * cases < 0.5 - TINY;
  const way = size < 0 ? -1 : 1;
  const agreeing = atTables.filter((gap) => gap * way > TINY).length;
  const opposed = atTables.filter((gap) => gap * way < -TINY).length;
  const lean = level ? "level" : way > 0 ? "higher" : "lower";
  return {
    lean,
    strength: strengthOf(size, cases, agreeing, atTables.length),
    agreement: agreementOf(lean, agreeing, opposed, atTables.length),
  };
}

/** Each side has at least one case. */
export function between(first: Trial[], second: Trial[]): Gap {
  const others = byTable(second);
  const atTables = [...byTable(first)].flatMap(([table, trials]) => {
    const other = others.get(table);
    return other ? [shareOf(trials) - shareOf(other)] : [];
  });
  const size = shareOf(first) - shareOf(second);
  return gapOf(size, Math.min(first.length, second.length), atTables);
}

export function againstChance(trials: Lottery[]): Gap {
  const excess = (some: Lottery[]): number => hitsIn(some) - expectedIn(some);
  const size = excess(trials) / trials.length;
  return gapOf(size, trials.length, [...byTable(trials).values()].map(excess));
}

/** For a plain count, which has nothing to be set against but some share, such as a half. */
export const againstShare = (trials: Trial[], chance: number): Gap =>
  againstChance(trials.map((trial) => ({ ...trial, chance })));

/** For what is notable because it happened at all. `happened` is such as "Someone cooked". */
export function incidence(trials: Trial[], happened: string): Gap {
  const tables = [...byTable(trials).values()];
  const at = tables.filter((own) => hitsIn(own) > 0).length;
  return {
    ...againstShare(trials, 0),
    agreement: `${happened} at ${at} of ${counted(tables.length, "table")}. Luck could move the share in another class.`,
  };
}
