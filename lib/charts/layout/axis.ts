import { scaleLinear } from "d3-scale";
import { clamp } from "es-toolkit";
import type { Series, Unit } from "../description";
import {
  line,
  LINE_HEIGHT,
  text,
  textLines,
  type Box,
  type ChartTheme,
  type Drawing,
  type Shape,
} from "./shape";
import { widest, wrapWhole } from "./text";

export interface Axis {
  domain: [number, number];
  ticks: number[];
}

/** The smallest of 1, 2, 5, 10, 20 and so on that crosses the span in so many steps. */
function wholeStep(span: number, maxSteps: number): number {
  for (let decade = 1; ; decade *= 10) {
    const step = [1, 2, 5].find((digit) => span / (digit * decade) <= Math.max(2, maxSteps));
    if (step) return step * decade;
  }
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** An axis that includes zero and every value. A share always runs to 100%. */
export function valueAxis(values: readonly (number | null)[], unit: Unit, maxSteps: number): Axis {
  if (unit === "share") {
    return { domain: [0, 1], ticks: multiples(maxSteps < 4 ? 0.5 : 0.25, 0, 1) };
  }
  const low = values.reduce<number>((least, value) => Math.min(least, value ?? 0), 0);
  const high = values.reduce<number>((most, value) => Math.max(most, value ?? 0), low + 1);
  const step = wholeStep(Math.max(0, high) - low, maxSteps);
  const domain: Axis["domain"] = [
    Math.floor(low / step) * step,
    Math.max(0, Math.ceil(high / step) * step),
  ];
  return { domain, ticks: multiples(step, ...domain) };
}

/** An axis of turns or rounds. It has no tick for one that has not been played. */
export function stepAxis(first: number, last: number, maxSteps: number): Axis {
  const step = wholeStep(last - first, maxSteps);
  const domain: Axis["domain"] = last > first ? [first, last] : [first - 1, first + 1];
  return { domain, ticks: multiples(step, first, last) };
}

export function formatValue(value: number, unit: Unit): string {
  const text = unit === "share" ? `${Math.round(value * 100)}%` : `${Math.round(value * 10) / 10}`;
  return text.replace("-", "−");
}

/** One value with the counts behind it, such as "78% (7 of 9)". Empty where there is no value. */
export function reading(series: Series, index: number, unit: Unit): string {
  const value = series.values[index] ?? null;
  if (value === null) return "";
  const counts = series.counts?.[index];
  return formatValue(value, unit) + (counts ? ` (${counts})` : "");
}

export const hasValue = ({ values }: Series): boolean => values.some((value) => value !== null);

export function uprightRules(theme: ChartTheme, plot: Box, axis: Axis): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  return axis.ticks.map((at) =>
    line({ ...plot, left: x(at), right: x(at) }, { stroke: theme.rule }),
  );
}

export function ticksBelow(theme: ChartTheme, plot: Box, axis: Axis, unit: Unit): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  const style = { fill: theme.softInk, textAnchor: "middle" };
  const y = plot.bottom + theme.em * 1.4;
  return axis.ticks.map((tick) => text(theme, x(tick), y, formatValue(tick, unit), style));
}

/** Under the middle of the plot, as far as the chart's width allows. */
export function axisLabel(theme: ChartTheme, plot: Box, label: string, width: number): Drawing {
  const { em } = theme;
  const lines = wrapWhole(label, em, width);
  const half = widest(lines, em) / 2;
  const x = clamp((plot.left + plot.right) / 2, half, width - half);
  const extra = (lines.length - 1) * em * LINE_HEIGHT;
  const style = { fill: theme.softInk, textAnchor: "middle" };
  return { shapes: textLines(theme, x, em * 0.4 + extra / 2, lines, style), height: em + extra };
}
