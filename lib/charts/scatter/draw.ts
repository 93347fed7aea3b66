import { scaleLinear, type ScaleLinear } from "d3-scale";
import { line as linePath } from "d3-shape";
import { group, line, marker, rect, round, text } from "../layout/shape";
import type { Box, ChartTheme, Drawing, Shape } from "../layout/shape";
import { shorten, textWidth, widest } from "../layout/text";
import type { Point, ScatterChart, Trace } from "./chart";
import { boxAbout, placeLabels } from "./labels";

type Scale = ScaleLinear<number, number>;

/** Where a rule's label and the points' labels are set, as a share of an em. */
const SMALL = 0.9;

const NUMBER = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 2 });
const figure = (value: number): string => NUMBER.format(value || 0).replace("-", "−");

export function readingOf(chart: ScatterChart, label: string | undefined, [x, y]: Point): string {
  return `${label ? `${label}: ` : ""}${chart.xLabel} ${figure(x)}, ${chart.yLabel} ${figure(y)}`;
}

/** One path for them all: each dot is the round end of a very short stroke. */
export function cloudDots({ em, softInk }: ChartTheme, places: Point[]): Shape {
  const d = places.map(([x, y]) => `M${round(x)} ${round(y)}h.01`).join("");
  const style = { stroke: softInk, strokeOpacity: 0.3, strokeLinecap: "round", fill: "none" };
  return {
    tag: "path",
    attributes: { d, strokeWidth: em * (places.length < 100 ? 0.45 : 0.28), ...style },
  };
}

export function zonePatch(theme: ChartTheme, box: Box): Shape {
  return rect(box, { fill: theme.colour("good"), fillOpacity: 0.11 });
}

export function trace(theme: ChartTheme, { look, style }: Trace, places: Point[]): Shape[] {
  const { em } = theme;
  const stroke = (points: Point[], strokeDasharray?: string): Shape => ({
    tag: "path",
    attributes: {
      d: linePath().digits(2)(points) ?? "",
      fill: "none",
      stroke: theme.colour(look),
      strokeWidth: em * 0.16,
      strokeLinejoin: "round",
      strokeDasharray,
    },
  });
  const [from, tip] = places.slice(-2);
  if (style === "dashed") return [stroke(places, `${round(em * 0.5)} ${round(em * 0.35)}`)];
  if (style !== "arrow" || !from || !tip) return [stroke(places)];
  // The head stops short of the marker that it points at.
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const back = ([x, y]: Point, length: number, turn = 0): Point => [
    x - length * Math.cos(angle + turn),
    y - length * Math.sin(angle + turn),
  ];
  const end = back(tip, em * 0.55);
  return [
    stroke([...places.slice(0, -1), end]),
    stroke([back(end, em * 0.6, 0.5), end, back(end, em * 0.6, -0.5)]),
  ];
}

function valuesOn({ cloud, rules = [], traces = [], groups }: ScatterChart, axis: 0 | 1): number[] {
  return [
    ...[cloud, ...traces].flatMap((each) => each?.points.map((at) => at[axis]) ?? []),
    ...groups.flatMap(({ points }) => points.map(({ at }) => at[axis])),
    ...rules.filter((rule) => rule.axis === "xy"[axis]).map(({ at }) => at),
  ];
}

/** An axis of whole numbers, such as tables or offers, has no tick between two of them. */
function ticksOn(chart: ScatterChart, axis: 0 | 1, scale: Scale, count: number): number[] {
  const ticks = scale.ticks(count);
  return valuesOn(chart, axis).every(Number.isInteger) ? ticks.filter(Number.isInteger) : ticks;
}

/** It need not include zero, and leaves a little room around all that is drawn. */
function scaleOf(chart: ScatterChart, axis: 0 | 1): Scale {
  const values = valuesOn(chart, axis);
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const room = (high - low) * 0.05 || 0.5;
  return scaleLinear().domain([low - room, high + room]);
}

export function drawScatter(
  chart: ScatterChart,
  theme: ChartTheme,
  width: number,
  offered: number,
): Drawing {
  const { em } = theme;
  const { cloud, zone, traces = [], groups } = chart;
  const height = Math.max(em * 12, Math.min(offered, width));
  const [x, y] = [scaleOf(chart, 0), scaleOf(chart, 1)];
  const yTicks = ticksOn(chart, 1, y, height / (em * 4.5));
  const left = em * 2 + widest(yTicks.map(figure), em);
  const plot = { left, right: width - em, top: em * 0.5, bottom: height - em * 3.2 };
  x.range([plot.left, plot.right]);
  y.range([plot.bottom, plot.top]);
  const place = ([across, up]: Point): Point => [x(across), y(up)];

  const marked = groups.flatMap(({ look, points, label: name }) =>
    points.map(({ at, label }) => ({
      look,
      at: place(at),
      label: label ?? "",
      reading: readingOf(chart, label ?? name, at),
    })),
  );
  const rules = ruleShapes(chart, theme, plot, x, y);
  const labels = placeLabels(sharing(marked), em * SMALL, { ...plot, right: width }, rules.boxes);
  const within = (scale: Scale, value: number): number => scale.copy().clamp(true)(value);
  const patch = zone && {
    left: zone.left === undefined ? plot.left : within(x, zone.left),
    right: zone.right === undefined ? plot.right : within(x, zone.right),
    top: zone.top === undefined ? plot.top : within(y, zone.top),
    bottom: zone.bottom === undefined ? plot.bottom : within(y, zone.bottom),
  };
  return {
    height,
    shapes: [
      ...(patch ? [zonePatch(theme, patch)] : []),
      ...axes(chart, theme, plot, x, y, yTicks),
      ...(cloud ? [cloudDots(theme, cloud.points.map(place))] : []),
      ...rules.shapes,
      ...traces.flatMap((each) => trace(theme, each, each.points.map(place))),
      ...marked.map(({ at, look }) => marker(theme, ...at, look)),
      ...labels.map(({ at, label }) =>
        text(theme, ...at, label, { fontSize: em * SMALL, fontWeight: 600, textAnchor: "middle" }),
      ),
    ],
    spots: marked.map(({ at, reading }) => ({ box: boxAbout(at, em), label: reading })),
  };
}

/** Markers in one place hide each other, so they share a label. */
function sharing(marked: { at: Point; label: string }[]): { at: Point; label: string }[] {
  const byPlace = new Map<string, { at: Point; label: string }>();
  for (const { at, label } of marked) {
    const key = at.map(Math.round).join();
    byPlace.set(key, { at, label: [byPlace.get(key)?.label, label].filter(Boolean).join(", ") });
  }
  return [...byPlace.values()];
}

function axes(
  chart: ScatterChart,
  theme: ChartTheme,
  plot: Box,
  x: Scale,
  y: Scale,
  yTicks: number[],
): Shape[] {
  const { xLabel, yLabel } = chart;
  const { em } = theme;
  const [wide, tall] = [plot.right - plot.left, plot.bottom - plot.top];
  const soft = { fill: theme.softInk, textAnchor: "middle" };
  const rule = { stroke: theme.rule };
  const xTicks = ticksOn(chart, 0, x, wide / (widest(x.ticks().map(figure), em) * 1.5 + em * 3));
  return [
    ...xTicks.flatMap((tick) => [
      line({ ...plot, left: x(tick), right: x(tick) }, rule),
      text(theme, x(tick), plot.bottom + em * 0.9, figure(tick), soft),
    ]),
    ...yTicks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, rule),
      text(theme, plot.left - em * 0.4, y(tick), figure(tick), { ...soft, textAnchor: "end" }),
    ]),
    text(theme, plot.left + wide / 2, plot.bottom + em * 2.4, shorten(xLabel, em, wide), soft),
    group(em * 0.6, plot.top + tall / 2, [
      text(theme, 0, 0, shorten(yLabel, em, tall), { ...soft, transform: "rotate(-90)" }),
    ]),
  ];
}

/** With the boxes of their labels, which the points' labels keep clear of. */
function ruleShapes(
  { rules = [] }: ScatterChart,
  theme: ChartTheme,
  plot: Box,
  x: Scale,
  y: Scale,
): { shapes: Shape[]; boxes: Box[] } {
  const size = theme.em * SMALL;
  const drawn = rules.map(({ axis, at, label }, index) => {
    const words = shorten(label, size, (plot.right - plot.left) / 2);
    const half = textWidth(words, size) / 2 + size * 0.3;
    const row = rules.slice(0, index).filter((rule) => rule.axis === axis).length;
    const middle: Point =
      axis === "x"
        ? [
            x(at) + (x(at) + half * 2 > plot.right ? -half : half),
            plot.top + size * (row * 1.3 + 0.7),
          ]
        : [plot.left + half, y(at) + size * 0.8];
    const ends = axis === "x" ? { left: x(at), right: x(at) } : { top: y(at), bottom: y(at) };
    return {
      box: boxAbout(middle, half * 2, size),
      shapes: [
        line({ ...plot, ...ends }, { stroke: theme.softInk, strokeDasharray: "5 4" }),
        text(theme, ...middle, words, { fontSize: size, textAnchor: "middle" }),
      ],
    };
  });
  return { shapes: drawn.flatMap(({ shapes }) => shapes), boxes: drawn.map(({ box }) => box) };
}
