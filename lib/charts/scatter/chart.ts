import type { Described, Look } from "../description";
import { swatchBox, type ChartKind, type KeyEntry } from "../kind";
import { marker, type ChartTheme } from "../layout/shape";
import { cloudDots, drawScatter, readingOf, trace, zonePatch } from "./draw";

export type Point = [x: number, y: number];

/** A line through its points, in order. With a label, it is in the key. */
export interface Trace {
  label?: string;
  look: Look;
  points: Point[];
  /** An arrow has a head at its last point. */
  style?: "solid" | "dashed" | "arrow";
}

/** Points that share a marker. Each may have a label of its own, such as "Table 3". */
export interface Group {
  label?: string;
  look: Look;
  points: { at: Point; label?: string }[];
}

/** Two quantities against each other. All words are plain text. */
export interface ScatterChart extends Described {
  kind: "scatter";
  xLabel: string;
  yLabel: string;
  /** Small grey dots behind the rest. More than about 1,500 make a file slow to open. */
  cloud?: { label: string; points: Point[] };
  /** A shaded patch. It runs to the edge of the plot on each side that is not given. */
  zone?: { label: string; left?: number; right?: number; bottom?: number; top?: number };
  /** Dashed lines across the plot, where `axis` has the value `at`. */
  rules?: { axis: "x" | "y"; at: number; label: string }[];
  traces?: Trace[];
  groups: Group[];
}

function key({ cloud, zone, traces = [], groups }: ScatterChart, theme: ChartTheme): KeyEntry[] {
  const box = swatchBox(theme);
  const across: Point[] = [
    [box.left, 0],
    [box.right, 0],
  ];
  const specks: Point[] = [-1, 0, 1].map((at) => [at * theme.em * 0.5, (at % 2) * theme.em * 0.2]);
  return [
    ...groups
      .filter(({ points }) => points.length > 0)
      .map(({ label, look }) => ({ label, swatch: [marker(theme, 0, 0, look)] })),
    ...traces.map((each) => ({ label: each.label, swatch: trace(theme, each, across) })),
    { label: cloud?.label, swatch: [cloudDots(theme, specks)] },
    { label: zone?.label, swatch: [zonePatch(theme, box)] },
  ].flatMap(({ label, swatch }) => (label ? [{ label, swatch }] : []));
}

export const SCATTER: ChartKind<ScatterChart> = {
  draw: drawScatter,
  isBlank: ({ cloud, traces = [], groups }) =>
    [cloud, ...traces, ...groups].every((each) => !each?.points.length),
  key,
  readings: (chart) =>
    chart.groups.flatMap((group) =>
      group.points.map(({ at, label }) => `${readingOf(chart, label ?? group.label, at)}.`),
    ),
  screenHeight: 28,
};
