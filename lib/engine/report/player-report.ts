// What a game says of one seat: to its player in a personal report, and beside the survey's ratings.

import { meanBy } from "es-toolkit";
import type { Mark } from "@/lib/charts/description";
import type { Panel, TimelineChart } from "@/lib/charts/timeline/chart";
import type { Phrase } from "../phrase";
import { atSeat, type By, type Seat } from "../seat";

/** What table-mates rate each other on. */
export const QUALITIES = ["influence", "respect", "trust"] as const;
export type Quality = (typeof QUALITIES)[number];

/** What the game itself counted, to set against a quality that was felt. */
export interface ObjectiveMeasure {
  /** As it would stand inside a sentence. */
  name: string;
  /** Its heading in an export, if a scenario can change its name. */
  column?: string;
  /** One per seat. More is higher. */
  values: number[];
}

export type ObjectiveMeasures = Partial<Record<Quality, ObjectiveMeasure>>;

/**
 * The seat of a report's reader. In the record that comes with it, nobody else's acts at that seat
 * are marked `person`.
 */
export interface Sitting<Table = unknown> {
  seat: Seat;
  /** Whether the seat was theirs when so many events had happened. */
  held(event: number): boolean;
  /** The records of the class’s other tables that are over, and at which a person sat. */
  otherTables?: Table[];
}

export interface Share {
  count: number;
  of: number;
}

/** How often the reader did something when they could have, and how often the other seats did. */
export interface Habit {
  label: string;
  own: Share;
  others: Share;
}

export interface OwnPromise {
  turn: number;
  text: Phrase;
  outcome: string;
}

/** It speaks to the reader, and holds nothing that was said in private between others. */
export interface PlayerReport {
  /** The seat's role or final counts, in a sentence. */
  standing?: string;
  /** For a game with more to say. Each is shown on a line of its own. */
  details?: string[];
  /** Each has a value for the start, and one after each turn or round. */
  panels: Panel[];
  /** In place of the panels, for a game whose line is not set against the table’s average. */
  chart?: TimelineChart | null;
  /** For a game whose turning points differ with who is reading. */
  turningPoints?: Mark[];
  /** What the habits show, in a sentence. */
  style?: string;
  habits: Habit[];
  /** For games that have them. */
  promises?: { summary: string; given: OwnPromise[] };
  /** To reflect on. */
  prompts: string[];
}

interface Choice {
  seat: Seat;
  by: By | null;
}

/** Only the reader's own choices count for them. A timeout's or an instructor's count for nobody. */
export function countsFor(reader: Seat, { seat, by }: Choice): boolean {
  return by === "person" || (by === "bot" && seat !== reader);
}

export function habit<Chance extends Choice>(
  label: string,
  reader: Seat,
  chances: Chance[],
  taken: (chance: Chance) => boolean,
): Habit {
  const counted = chances.filter((chance) => countsFor(reader, chance));
  const share = (some: Chance[]): Share => ({ count: some.filter(taken).length, of: some.length });
  return {
    label,
    own: share(counted.filter(({ seat }) => seat === reader)),
    others: share(counted.filter(({ seat }) => seat !== reader)),
  };
}

/** `lines` has one per seat. */
export function againstTable(title: string, reader: Seat, lines: number[][]): Panel {
  const own = atSeat(lines, reader);
  const others = lines.filter((_, index) => index + 1 !== reader);
  const average = (step: number): number => meanBy(others, (line) => line[step] ?? 0);
  return {
    title,
    unit: "count",
    series: [
      { label: "You", look: "first", values: own },
      { label: "Others", look: "neutral", values: own.map((_, step) => average(step)) },
    ],
  };
}

/** From 0 at the start. */
export function runningTotal(amounts: number[]): number[] {
  let total = 0;
  return [0, ...amounts.map((amount) => (total += amount))];
}
