// Bars lie on their side, which leaves room for a long name and for the counts behind a share.

import { scaleLinear } from "d3-scale";
import type { Series } from "../description";
import {
  axisLabel,
  formatValue,
  reading,
  ticksBelow,
  uprightRules,
  valueAxis,
} from "../layout/axis";
import type { Axis } from "../layout/axis";
import {
  dot,
  line,
  LINE_HEIGHT,
  marker,
  rect,
  renderPhrase,
  rowLabel,
  rowLabelWidth,
  stack,
  text,
  textLines,
} from "../layout/shape";
import type { Box, ChartTheme, Drawing, Shape } from "../layout/shape";
import { fanOut } from "../layout/spread";
import { textWidth, widest, wrap } from "../layout/text";
import type { BarChart } from "./chart";

interface Bar {
  series: Series;
  category: number;
  /** Where the bar starts and ends on the axis. */
  from: number;
  to: number;
}

function barsOf(chart: BarChart): Bar[] {
  return chart.categories.flatMap((_, category) => {
    // Gains stack to the right of zero, and losses to the left.
    const reached = { gains: 0, losses: 0 };
    return chart.series.flatMap((series) => {
      const value = series.values[category] ?? null;
      if (value === null) return [];
      const side = value < 0 ? "losses" : "gains";
      const from = chart.stacked ? reached[side] : 0;
      reached[side] += value;
      return [{ series, category, from, to: from + value }];
    });
  });
}

export function barsAxis(chart: BarChart, maxSteps: number): Axis {
  const dots = chart.series.flatMap((series) => series.dots?.flat() ?? []);
  const ends = [...barsOf(chart).map((bar) => bar.to), ...(chart.benchmark?.values ?? []), ...dots];
  return valueAxis(ends, chart.unit, maxSteps);
}

export const hasDots = ({ series }: BarChart): boolean =>
  series.some(({ dots }) => dots?.some(({ length }) => length > 0));

/** `height` is what the chart would like; it takes more if its rows need it, and less if few. */
export function drawBars(
  chart: BarChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const { em } = theme;
  const bars = barsOf(chart);
  const marked = chart.series.length > 1;
  const dotted = hasDots(chart);
  const lanes = chart.stacked ? 1 : Math.max(1, chart.series.length);
  const rows = Math.max(1, chart.categories.length);
  const gap = 2;
  const between = em * (lanes > 1 ? 1 : 0.55);
  const share = (height - em * 5.4) / rows - 1;
  const fit = Math.min((share - between) / lanes, share / (lanes + 0.45)) - gap;
  const thickness = Math.round(Math.max(em * 1.2, Math.min(em * 3, fit)));
  const barsHeight = lanes * thickness + (lanes - 1) * gap;
  const rowHeight = barsHeight + 2 * Math.round(Math.max(between, thickness * 0.45) / 2);

  const readingOf = (bar: Bar): string => reading(bar.series, bar.category, chart.unit);
  const labelRoom = Math.min(rowLabelWidth(theme, chart.categories), width * 0.3);
  const readingRoom = chart.stacked ? 0 : widest(bars.map(readingOf), em) + (marked ? em : 0);
  const heading = wrap(chart.categoryLabel, em, Math.max(labelRoom, em * 11), 3);
  const top = Math.round(em * (0.75 + Math.max(1, heading.length) * LINE_HEIGHT));
  const plot = {
    left: Math.max(labelRoom, widest(heading, em)) + em * 0.7,
    right: width - Math.max(em * 1.5, readingRoom + em * (dotted ? 1.2 : 0.8)),
    top,
    bottom: top + rows * rowHeight,
  };
  const benchmarks = chart.benchmark?.values ?? [];
  const axis = barsAxis(chart, (plot.right - plot.left) / (em * 5));
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  const rowTop = (category: number): number => plot.top + category * rowHeight;

  const boxOf = ({ series, category, from, to }: Bar): Box => {
    const lane = chart.stacked ? 0 : chart.series.indexOf(series);
    const top = rowTop(category) + (rowHeight - barsHeight) / 2 + lane * (thickness + gap);
    const [left, right] = [x(Math.min(from, to)), x(Math.max(from, to))];
    return { left, right, top, bottom: top + thickness };
  };

  const beside = (bar: Bar): Shape[] => {
    const box = boxOf(bar);
    const y = box.top + thickness / 2;
    const room = (marked ? em * 1.15 : 0) + textWidth(readingOf(bar), em);
    const benchmark = x(benchmarks[bar.category] ?? axis.domain[0]);
    const blocked = benchmark > box.right && benchmark < box.right + room + em * 0.6;
    // Dots may lie anywhere along a row, so its reading then stands clear of the plot.
    const left = dotted ? plot.right + em : (blocked ? benchmark : box.right) + em * 0.45;
    return [
      ...(marked ? [marker(theme, left + em * 0.4, y, bar.series.look)] : []),
      text(theme, left + (marked ? em * 1.15 : 0), y, readingOf(bar), { fontWeight: 600 }),
    ];
  };

  const dotsOn = (bar: Bar): Shape[] => {
    const places = (bar.series.dots?.[bar.category] ?? []).map((value) => x(value));
    const middle = boxOf(bar).top + thickness / 2;
    const fanned = fanOut(places, em * 0.55, em * 0.6, thickness - em * 0.4);
    return fanned.map(([at, offset]) => dot(theme, at, middle + offset));
  };

  const inside = (bar: Bar): Shape[] => {
    const box = boxOf(bar);
    const [middle, y] = [(box.left + box.right) / 2, box.top + thickness / 2];
    const fits = (label: string): boolean => textWidth(label, em) + em * 1.6 < box.right - box.left;
    const label = [readingOf(bar), formatValue(bar.to - bar.from, chart.unit)].find(fits);
    const reversed = { fill: theme.ground, stroke: "none" };
    if (label === undefined) {
      return box.right - box.left > em ? [marker(theme, middle, y, bar.series.look, reversed)] : [];
    }
    const left = middle - (textWidth(label, em) + em * 1.1) / 2;
    return [
      marker(theme, left + em * 0.4, y, bar.series.look, reversed),
      text(theme, left + em * 1.1, y, label, { ...reversed, fontWeight: 700 }),
    ];
  };

  // The first tick reaches up to the benchmark's name.
  const benchmarkTick = (value: number | null, category: number): Shape[] => {
    if (value === null) return [];
    const first = category === benchmarks.findIndex((other) => other !== null);
    const inset = (rowHeight - barsHeight) / 4;
    const across = { top: rowTop(category) + inset, bottom: rowTop(category + 1) - inset };
    const tick = { left: x(value), right: x(value), ...across };
    const shapes = [
      line(tick, { stroke: theme.ground, strokeWidth: em * 0.34 }),
      line(tick, { stroke: theme.ink, strokeWidth: em * 0.16 }),
    ];
    if (!first) return shapes;
    const label = chart.benchmark?.label ?? "";
    const half = textWidth(label, em) / 2;
    const middle = Math.min(width - half, Math.max(plot.left + half, tick.left));
    return [
      line({ ...tick, top: top - em * 0.4 }, { stroke: theme.ink, strokeDasharray: "2 3" }),
      ...shapes,
      text(theme, middle, top - em, label, { textAnchor: "middle" }),
    ];
  };

  const labelOf = (bar: Bar): string => {
    const par = benchmarks[bar.category] ?? null;
    const parts = [
      chart.categories[bar.category],
      `${bar.series.label}: ${readingOf(bar)}`,
      par !== null && `${chart.benchmark?.label}: ${formatValue(par, chart.unit)}`,
    ];
    return renderPhrase(theme, parts.filter(Boolean).join(" · "));
  };

  const shapes = [
    ...uprightRules(theme, plot, axis),
    // On a phone there may be room only for the numbers at the ends.
    ...ticksBelow(
      theme,
      plot,
      plot.right - plot.left < em * 7 ? { ...axis, ticks: axis.domain } : axis,
      chart.unit,
    ),
    ...bars.map((bar) =>
      rect(boxOf(bar), { fill: theme.colour(bar.series.look), stroke: theme.ground }),
    ),
    ...textLines(theme, plot.left - em * 0.7, top / 2, heading, {
      fill: theme.softInk,
      textAnchor: "end",
    }),
    line({ ...plot, left: x(0), right: x(0) }, { stroke: theme.softInk }),
    ...chart.categories.flatMap((category, i) => {
      const row = { left: 0, right: plot.left - em * 0.7, top: rowTop(i), bottom: rowTop(i + 1) };
      return rowLabel(theme, category, row);
    }),
    ...benchmarks.flatMap(benchmarkTick),
    ...bars.flatMap(dotsOn),
    ...bars.flatMap(chart.stacked ? inside : beside),
  ];
  const title = axisLabel(theme, plot, chart.valueLabel, width);
  const spots = bars.map((bar) => ({
    box: boxOf(bar),
    label: labelOf(bar),
    cue: bar.series.cues?.[bar.category],
  }));
  return { ...stack([{ shapes, height: plot.bottom + em * 2.4 }, title]), spots };
}
