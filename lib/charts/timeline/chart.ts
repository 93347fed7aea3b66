import type { Seat } from "@/lib/engine/seat";
import type { Described, Series, Unit } from "../description";
import type { ChartKind } from "../kind";
import { hasValue } from "../layout/axis";
import { renderPhrase } from "../layout/shape";
import { drawTimeline } from "./draw";
import { lastReading } from "./traces";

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
  /** The step from which the gap between the first two sloped lines is tinted, counting from 0. */
  gapFrom?: number;
  goal?: { value: number; label: string };
}

/** Lines in one or more panels, on one shared axis. */
export interface TimelineChart extends Described {
  kind: "timeline";
  xLabel: string;
  /** The x of each series' first value. The rest follow at steps of 1. */
  xStart: number;
  /** With `share`, the values are spread evenly from 0 to 100% instead. */
  xUnit?: Unit;
  /** For averages and totals. A player's count changes at one stroke, so its line is stepped. */
  sloped?: boolean;
  panels: Panel[];
  shaded?: { label: string; spans: Span[] };
}

export const TIMELINE: ChartKind<TimelineChart> = {
  draw: drawTimeline,
  isBlank: ({ panels }) => !panels.some(({ series }) => series.some(hasValue)),
  seats: ({ panels }) =>
    (panels[0]?.series ?? []).flatMap(({ look }) => (typeof look === "number" ? look : [])),
  readings: ({ panels }, theme) =>
    panels.map((panel) => {
      const last = panel.series.map(
        (one) => `${renderPhrase(theme, one.label)} ${lastReading(one, panel)}`,
      );
      return `${panel.title}, as last drawn: ${last.join(", ")}.`;
    }),
};
