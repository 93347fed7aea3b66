// What is drawn on and around the lines of a timeline.

import { curveStepAfter, line as linePath } from "d3-shape";
import type { Series } from "../description";
import { formatValue, reading } from "../layout/axis";
import type { Dash } from "../layout/dash";
import { line, marker, renderPhrase, round, text } from "../layout/shape";
import type { Box, ChartTheme, Shape } from "../layout/shape";
import { spread } from "../layout/spread";
import { shorten, textWidth } from "../layout/text";
import type { Panel, TimelineChart } from "./chart";

/** One series' line. It is shifted a little, so that lines at the same value all show. */
export interface Trace {
  series: Series;
  dx: number;
  dy: number;
  dash: Dash;
  /** The line's width. */
  stroke: number;
  /** Where the line passes a step, shift included. */
  x(step: number): number;
  y(value: number): number;
}

// In ems.
export const LABEL_GAP = 1.3;
export const LEADER = 2;
export const TITLE_Y = 0.8;

const lastIndex = (series: Series): number => series.values.findLastIndex((v) => v !== null);
export const lastReading = (series: Series, panel: Panel): string =>
  reading(series, lastIndex(series), panel.unit);

/** The stepped path of a trace, from one step to another. Steps count from 0. */
export function tracePath(trace: Trace, from = 0, to = Infinity): string {
  const { values } = trace.series;
  const last = Math.min(to, values.length - 1);
  const corners = [...values.keys()].filter(
    (i) =>
      i >= from &&
      i <= last &&
      (i === from || i === last || values[i] !== values[i - 1] || values[i + 1] === null),
  );
  const path = linePath<number>()
    .defined((i) => values[i] !== null)
    .x((i) => round(trace.x(i)))
    .y((i) => round(trace.y(values[i] ?? 0)))
    .curve(curveStepAfter);
  return path(corners) ?? "";
}

function shade(theme: ChartTheme, d: string, stroke: string): Shape {
  const band = { strokeOpacity: 0.3, strokeWidth: theme.em * 1.05, strokeLinecap: "round" };
  return { tag: "path", attributes: { d, fill: "none", stroke, strokeLinejoin: "round", ...band } };
}

export function shading(
  theme: ChartTheme,
  { shaded, xStart }: TimelineChart,
  trace: Trace,
): Shape[] {
  const spans = shaded?.spans.filter(({ seat }) => seat === trace.series.look) ?? [];
  return spans.map(({ seat, from, to }) =>
    shade(theme, tracePath(trace, from - xStart, to - xStart), theme.colour(seat)),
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
    shade(theme, `M${round(swatch.left)} ${round(swatch.top)}H${round(swatch.right)}`, softInk),
    line(swatch, { stroke: softInk, strokeWidth: em * 0.17 }),
    text(theme, x, swatch.top, shaded.label, { fill: softInk }),
  ];
}

/** The goal's line, and its name from `keyLeft` in the title's row, where it can hide no data. */
export function goalMarks(
  theme: ChartTheme,
  { goal, unit }: Panel,
  across: Box,
  keyLeft: number,
): Shape[] {
  if (!goal) return [];
  const { em, softInk } = theme;
  const dashed = { stroke: softInk, strokeWidth: em / 11, strokeDasharray: "6 5" };
  const swatch = { left: keyLeft, right: keyLeft + 28, top: em * TITLE_Y, bottom: em * TITLE_Y };
  const label = `${goal.label} (${formatValue(goal.value, unit)})`;
  return [
    line(across, dashed),
    line(swatch, dashed),
    text(theme, swatch.right + em * 0.4, swatch.top, label, { fill: softInk }),
  ];
}

/** Markers along a line. The series take turns, so that none hides another's. */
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
  for (let at = first; at < values.length - 1; at += stride) {
    if (values[Math.ceil(at)] !== null) steps.push(at);
  }
  return steps.flatMap((at) => {
    const value = values[Math.floor(at)] ?? null;
    return value === null ? [] : [marker(theme, trace.x(at), trace.y(value), look)];
  });
}

interface Column {
  /** The widths of the values and of the names in the labels at the lines' ends. */
  values: number;
  names: number;
}

type LineEnd = { trace: Trace; end: { x: number; y: number }; y: number };

/** Where each line ends, and the height at which its label has room. */
export function lineEnds({ em }: ChartTheme, traces: Trace[], plot: Box): LineEnd[] {
  const ends = traces.flatMap((trace) => {
    const index = lastIndex(trace.series);
    const value = trace.series.values[index] ?? null;
    return value === null ? [] : [{ trace, end: { x: trace.x(index), y: trace.y(value) } }];
  });
  const wanted = ends.map(({ end }) => end.y);
  const places = spread(wanted, em * LABEL_GAP, plot.top - em * 0.3, plot.bottom + em * 0.4);
  return ends.map((each, i) => ({ ...each, y: places[i] ?? each.end.y }));
}

export function endLabels(
  theme: ChartTheme,
  panel: Panel,
  traces: Trace[],
  plot: Box,
  column: Column,
): Shape[] {
  const { em } = theme;
  const x = plot.right + em * LEADER;

  return lineEnds(theme, traces, plot).flatMap(({ trace: { series }, end, y }) => {
    const bend = Math.max(end.x, plot.right + em * 0.4);
    const points = [end.x, end.y, bend, end.y, x - em * 0.5, y, x, y];
    const leader = {
      d: `M${points.map(round).join(" ")}`,
      fill: "none",
      stroke: theme.colour(series.look),
      strokeWidth: em / 11,
      strokeDasharray: end.x < plot.right - em ? "2 4" : undefined,
    };
    const name = shorten(renderPhrase(theme, series.label), em, column.names);
    const valueEnd = x + em * 0.8 + column.values;
    return [
      { tag: "path", attributes: leader },
      marker(theme, x, y, series.look),
      text(theme, valueEnd, y, lastReading(series, panel), { fontWeight: 700, textAnchor: "end" }),
      text(theme, valueEnd + em * 0.45, y, name),
    ];
  });
}
