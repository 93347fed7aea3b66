// One plain description a chart. Recharts draws it on screen, and a static SVG for downloads.

import type { Phrase } from "./phrase";
import type { Seat } from "./seat";

export interface Series {
  /** A seat's line takes that seat's name, colour and marker. */
  seat: Seat;
  /** The value at x = 0, 1, 2 and so on. */
  values: number[];
}

/** A stretch of one seat's line to shade. */
export interface Span {
  seat: Seat;
  from: number;
  to: number;
}

export interface Panel {
  title: string;
  series: Series[];
  goal?: { value: number; label: string };
}

/** Stepped lines in one or more panels, on one shared axis. */
export interface TimelineChart {
  kind: "timeline";
  /** Kebab-case; names the downloaded file. */
  id: string;
  title: string;
  /** What the chart shows, in a sentence. */
  summary: Phrase;
  /** What to ask the room. */
  question: string;
  xLabel: string;
  panels: Panel[];
  shaded?: { label: string; spans: Span[] };
}

export type Chart = TimelineChart;
