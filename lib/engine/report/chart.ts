// One plain description a chart. The screen, the downloads and the slides all draw from it.

import type { Phrase } from "../phrase";
import type { Seat } from "../seat";
import type { When } from "./relationships";

/** A colour for what is not a seat. `first` and `second` tell two sides apart, with no judgement. */
export type Tone = "first" | "second" | "good" | "bad" | "neutral" | "power" | "status";

/** A seat's series takes that seat's colour and marker. */
export type Look = Seat | Tone;

/** Where a mark opens the replay: at a turn or round, or at the first of the events that it counts. */
export type Cue = { turn: number } | { events: When["event"][] };

export interface Series {
  label: Phrase;
  look: Look;
  /** One value per step or category; null where there is none. */
  values: (number | null)[];
  /** The counts behind each value of a share, such as "7 of 9". */
  counts?: string[];
  /** For a bar that pools several tables: each table's own value, drawn as a dot. */
  dots?: number[][];
  /** For one table's bars. */
  cues?: Cue[];
}

/** A share runs from 0 to 1, and is shown as a percentage. */
export type Unit = "count" | "share";

/** A moment to number and list under a chart. A timeline also marks it on its axis. */
export interface Mark {
  kind: "turning-point" | "bookmark";
  /** The turn or round. */
  step: number;
  /** Such as "Turn 14". */
  when: string;
  text: Phrase;
  /** What the instructor typed. It is plain text, and no phrase. */
  note?: string;
}

interface Described {
  /** Kebab-case; names the downloaded file. */
  id: string;
  title: string;
  /** The point of one table's chart, shown in place of its title. It never names a loser. */
  headline?: Phrase;
  /** What the chart shows, in a sentence. */
  summary: Phrase;
  /** What to ask the room. */
  question: string;
  /** Oldest first. */
  marks?: Mark[];
}

/** A stretch of one seat's line to shade. */
export interface Span {
  seat: Seat;
  from: number;
  to: number;
}

export interface Panel {
  title: string;
  unit: Unit;
  series: Series[];
  goal?: { value: number; label: string };
}

/** Stepped lines in one or more panels, on one shared axis. */
export interface TimelineChart extends Described {
  kind: "timeline";
  xLabel: string;
  /** The x of each series' first value. The rest follow at steps of 1. */
  xStart: number;
  panels: Panel[];
  /** The seat whose line is the one to follow. */
  stressed?: Seat;
  shaded?: { label: string; spans: Span[] };
}

/** One group of bars a category. */
export interface BarChart extends Described {
  kind: "bars";
  categoryLabel: string;
  valueLabel: string;
  unit: Unit;
  categories: Phrase[];
  series: Series[];
  stacked: boolean;
  /** What to compare each category with, such as chance. */
  benchmark?: { label: string; values: (number | null)[] };
}

export interface MatrixCell {
  text: Phrase;
  tone: Tone;
  /** How strongly the cell is filled, from 0 to 1. */
  weight: number;
  /** In place of its column's moment. */
  cue?: Cue;
}

export interface MatrixChart extends Described {
  kind: "matrix";
  rowLabel: string;
  columnLabel: string;
  rows: Phrase[];
  columns: Phrase[];
  /** Where columns are times: the turn or round at which each opens the replay. */
  moments?: number[];
  /** Row by row; null where nothing applies. */
  cells: (MatrixCell | null)[][];
  legend: { tone: Tone; label: string }[];
}

/** A small plot a seat, of its way across two counts toward the corner where both reach the goal. */
export interface PathsChart extends Described {
  kind: "paths";
  xLabel: string;
  yLabel: string;
  goal: { value: number; label: string };
  /** Points are oldest first, each with the event that brought the seat there. */
  paths: { seat: Seat; points: [x: number, y: number][]; events: When["event"][] }[];
}

export type Chart = TimelineChart | BarChart | MatrixChart | PathsChart;
