// What a game hands to the debrief and the data export. Each is a pure function of its events.

import type { Mark } from "@/lib/charts/description";
import type { Chart } from "@/lib/charts/kinds";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import type { GameTypes } from "../game";
import type { Finding } from "./finding";
import type { Lesson } from "./lesson";
import type { PlayerReport, Sitting, ObjectiveMeasures } from "./player-report";
import type { Phrase } from "../phrase";
import type { By, Seat, Viewer } from "../seat";
import type { Alliance, Deals, Interaction, Moment, Poll, When } from "./relationships";

export interface RecordedEvent<Event> {
  event: Event;
  by: By;
  /** Milliseconds since 1970; null in a simulation, which has no clock. */
  at: number | null;
}

/** One of those who sat in a seat that changed hands. */
export interface RecordedOccupant {
  seat: Seat;
  name: string;
  bot: boolean;
  /** Null for the first. */
  since: When | null;
}

/** One table's game, finished or not. */
export interface TableRecord<T extends GameTypes = GameTypes> {
  number: number;
  options: T["options"];
  /** One per seat: a name, or a bot's style. */
  participants: string[];
  /** Oldest first. Without them, a sentence names only seats. */
  occupants?: RecordedOccupant[];
  events: RecordedEvent<T["event"]>[];
  /** As the last event left it. */
  state: T["state"];
  /** Every alliance that was formed, secret ones too. */
  alliances: Alliance[];
  /** The instructor ended it before its rules did. */
  stopped?: boolean;
  /** A person has had a seat, even if they never acted. */
  attended?: boolean;
  /** It is in a sample class, where bots' acts count even if the instructor takes a seat. */
  sample?: boolean;
  /** The seats that a person has had. */
  held?: Seat[];
  /** It played with the box, so its events are only what its scorekeeper recorded. */
  paper?: boolean;
}

/**
 * Until a game is over, its charts may be projected while its players look on, so they must keep
 * its secrets.
 */
export function isOver(record: { state: { outcome: unknown }; stopped?: boolean }): boolean {
  return record.stopped === true || record.state.outcome !== null;
}

/** `stopped` when the instructor ended the game before its rules did. */
export type TableStatus = "playing" | "finished" | "stopped";

export const STOPPED_EARLY = "Stopped before the end";

export type Cell = string | number | boolean | null;

/**
 * `at` is written for live tables only. The workbook names each seat's holder at that time, or at
 * `COLUMN_at`, which is not written, for a seat that acted at another.
 */
export type Row = Record<string, Cell> & { at: number | null };

/** One CSV file. The export puts a `table` column before these, and `at` after them. */
export interface Dataset<T extends GameTypes = GameTypes> {
  file: string;
  /** Each column's meaning, for the codebook, in the order of the file. */
  columns: Record<string, string>;
  /** What the file has of a paper table, for the codebook. */
  paperNote?: string;
  rows(record: TableRecord<T>): Row[];
}

/** Whether an act counts: what is said about people leaves out bots and timeouts. */
export type Counts = (by: By | null) => boolean;

interface Measured {
  /** Kebab-case. */
  id: string;
  /** A noun phrase with a capital, such as "The share of votes that were Up". */
  title: string;
  /** What to ask the room. */
  question: string;
}

export interface ShareMeasure<T extends GameTypes = GameTypes> extends Measured {
  unit: "share";
  /** One case, such as "vote". */
  noun: string;
  /** What follows "7 of 9 votes", such as "were Up". */
  outcome: string;
  /** Each case at the table, and whether it had that outcome. */
  cases(record: TableRecord<T>, counts: Counts): boolean[];
}

export interface CountMeasure<T extends GameTypes = GameTypes> extends Measured {
  unit: "count";
  /** What is counted, such as "turns". */
  noun: string;
  /** Null where the table has no such figure. */
  value(record: TableRecord<T>): number | null;
}

/**
 * One figure per table, by which groups of tables are compared. Only a game that is over is asked.
 */
export type Measure<T extends GameTypes = GameTypes> = ShareMeasure<T> | CountMeasure<T>;

export interface TurningPoint extends Mark {
  /** The same in a few words, for a slide. */
  gist: Phrase;
}

/** What happened in one turn or round, in about ten words. */
export type StoryLine = Pick<Mark, "step" | "text">;

export type Board = Pick<
  MatrixChart,
  "title" | "rowLabel" | "columnLabel" | "rows" | "columns" | "cells"
>;

export interface Report<T extends GameTypes = GameTypes> {
  /** The turns or rounds in its account, of which the last may have been cut short. */
  turns(state: T["state"]): number;
  /** What each `ending` means, for the codebook. */
  endings: Record<string, string>;
  /** For a list of results, where a game’s last caption is too long or leaves out who won. */
  result?(state: T["state"]): Phrase | null;
  /** For games that have roles or teams. A team has an `id` for the export and a `name` to show. */
  identity?(
    state: T["state"],
    seat: Seat,
  ): { role: string | null; team?: { id: string; name: string } | null };
  datasets: Dataset<T>[];
  /** Every act of help or harm, oldest first. Later events only add to the list. */
  interactions(record: TableRecord<T>): Interaction[];
  /** The moments particular to this game, oldest first. */
  moments(record: TableRecord<T>): Moment[];
  /** Every vote, oldest first, and last the open one. */
  polls(record: TableRecord<T>, viewer: Viewer): Poll[];
  /** For games that have trades and promises. */
  deals?(record: TableRecord<T>, viewer: Viewer): Deals | null;
  /** Charts of one table, the chief one first. They show no secret until the game is over. */
  charts(record: TableRecord<T>): Chart[];
  /** What a table's slide shows, if not its chief chart. */
  slide?(record: TableRecord<T>): Chart | null;
  /** The few plays on which the game turned, to mark on the chief chart. They too keep secrets. */
  turningPoints?(record: TableRecord<T>): TurningPoint[];
  /** For a game whose chart is too much for a slide: the default deck tells a table's game so. */
  story?(record: TableRecord<T>): StoryLine[];
  /** For the replay: what each seat has done. It is made from a view, and so keeps the same secrets. */
  board?(view: T["view"]): Board | null;
  /** For the personal report of one seat, once the game is over. */
  playerReport(record: TableRecord<T>, sitting: Sitting): PlayerReport;
  /** What the game counted, to set against the survey's ratings. */
  objectiveMeasures(record: TableRecord<T>): ObjectiveMeasures;
  /** The whole class over time, on shared axes. Null until a game that is over has something to show. */
  classOverTime?(records: TableRecord<T>[]): Finding | null;
  /** What all of an activity's tables did, in any order. One with nothing to count is left out. */
  findings(records: TableRecord<T>[]): Finding[];
  /** What was and was not recorded at a paper table, in a sentence or two. */
  paperNote?(record: TableRecord<T>): string;
  /** The idea and what to take to work, for the debrief's slides. */
  lesson: Lesson;
  /** The few figures on which two classes, or two sets of options, are worth comparing. */
  measures: Measure<T>[];
}
