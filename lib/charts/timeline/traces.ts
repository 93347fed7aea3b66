// What is drawn on and around the lines of a timeline.

import { curveLinear, curveStepAfter, line as linePath } from "d3-shape";
import type { Series } from "../description";
import { reading } from "../layout/axis";
import type { Pen } from "../layout/pen";
import { line, marker, round, text } from "../layout/shape";
import type { Box, ChartTheme, Shape } from "../layout/shape";
import { textWidth } from "../layout/text";
import type { Panel, TimelineChart } from "./chart";

/** One series' line. It is shifted a little, so that lines at the same value all show. */
export interface Trace {
  series: Series;
  dx: number;
  dy: number;
  pen: Pen;
  sloped: boolean;
  /** Where the line passes a step, shift included. */
  x(step: number): number;
  y(value: number): number;
}

// In ems.
export const GOAL_Y = 0.75;
export const TITLE_Y = 0.8;

const lastIndex = (series: Series): number => series.values.findLastIndex((v) => v !== null);
export const lastReading = (series: Series, panel: Panel): string =>
  reading(series, lastIndex(series), panel.unit);

/** The path of a trace, from one step to another. Steps count from 0. */
export function tracePath(trace: Trace, from = 0, to = Infinity): string {
  const { values } = trace.series;
  const last = Math.min(to, values.length - 1);
  const corners = [...values.keys()].filter(
    (i) =>
      i >= from &&
      i <= last &&
      (trace.sloped ||
        i === from ||
        i === last ||
        values[i] !== values[i - 1] ||
        values[i + 1] === null),
  );
  const path = linePath<number>()
    .defined((i) => values[i] !== null)
    .x((i) => round(trace.x(i)))
    .y((i) => round(trace.y(values[i] ?? 0)))
    .curve(trace.sloped ? curveLinear : curveStepAfter);
  return path(corners) ?? "";
}

/** The band behind a shaded stretch of a line. */
export const bandOf = ({ em }: ChartTheme, pen?: Pen): { width: number; opacity: number } =>
  pen?.weight === "quiet" ? { width: em * 0.6, opacity: 0.18 } : { width: em, opacity: 0.3 };

function shade(theme: ChartTheme, d: string, pen?: Pen): Shape {
  const { width, opacity } = bandOf(theme, pen);
  const stroke = pen?.colour ?? theme.softInk;
  const band = { strokeOpacity: opacity, strokeWidth: width, strokeLinecap: "round" };
  return { tag: "path", attributes: { d, fill: "none", stroke, strokeLinejoin: "round", ...band } };
}

export function shading(
  theme: ChartTheme,
  { shaded, xStart }: TimelineChart,
  trace: Trace,
): Shape[] {
  const spans = shaded?.spans.filter(({ seat }) => seat === trace.series.look) ?? [];
  return spans.map(({ from, to }) =>
    shade(theme, tracePath(trace, from - xStart, to - xStart), trace.pen),
  );
}

export function shadingKey(theme: ChartTheme, { shaded }: TimelineChart, right: number): Shape[] {
  if (!shaded?.spans.length) return [];
  const { em, softInk } = theme;
  const x = right - textWidth(shaded.label, em);
  const swatch = {
    left: x - em * 2.4,
    right: x - em * 0.9,
    top: em * TITLE_Y,
    bottom: em * TITLE_Y,
  };
  return [
    shade(theme, `M${round(swatch.left)} ${round(swatch.top)}H${round(swatch.right)}`),
    line(swatch, { stroke: softInk, strokeWidth: em * 0.17 }),
    text(theme, x, swatch.top, shaded.label, { fill: softInk }),
  ];
}

export function gapTint({ gapFrom }: Panel, [upper, lower]: Trace[]): Shape[] {
  if (gapFrom === undefined || !upper || !lower) return [];
  const corners = ({ series, x, y }: Trace): string[] =>
    series.values.map((value, i) => `${round(x(i))} ${round(y(value ?? 0))}`).slice(gapFrom);
  const d = `M${[...corners(upper), ...corners(lower).toReversed()].join(" ")}Z`;
  return [{ tag: "path", attributes: { d, fill: upper.pen.colour, fillOpacity: 0.16 } }];
}

/** The goal's line. Its name hangs under its left end, which no line reaches so early. */
export function goalMarks(theme: ChartTheme, { goal }: Panel, across: Box): Shape[] {
  if (!goal) return [];
  const { em, softInk } = theme;
  return [
    line(across, { stroke: softInk, strokeWidth: em / 13 }),
    text(theme, across.left + em * 0.2, across.top + em * GOAL_Y, goal.label, { fill: softInk }),
  ];
}

/** Markers tell apart lines that are drawn evenly. They take turns, so that none hides another. */
export function markers(theme: ChartTheme, trace: Trace, rank: number, count: number): Shape[] {
  const { values, look } = trace.series;
  const ems = theme.em / (trace.x(1) - trace.x(0));
  // If there is room, markers stand at each step. Otherwise they are spaced evenly along the lines.
  const roomy = (count + 2) * ems < 1;
  const stride = roomy ? 1 : Math.max(count * 2, 8) * ems;
  const first = roomy ? rank * ems : (stride * (rank + 0.5)) / count;
  // A value between two gaps has no line to show it.
  const steps = [...values.keys()].filter(
    (i) => (values[i - 1] ?? null) === null && (values[i + 1] ?? null) === null,
  );
  for (let at = first; trace.pen.weight === "even" && at < values.length - 1; at += stride) {
    if (values[Math.ceil(at)] !== null) steps.push(at);
  }
  return steps.flatMap((at) => {
    const value = values[Math.floor(at)] ?? null;
    return value === null ? [] : [marker(theme, trace.x(at), trace.y(value), look)];
  });
}

/** Null for a line that has no value. */
export function endOf(trace: Trace): { x: number; y: number } | null {
  const index = lastIndex(trace.series);
  const value = trace.series.values[index] ?? null;
  return value === null ? null : { x: trace.x(index), y: trace.y(value) };
}
