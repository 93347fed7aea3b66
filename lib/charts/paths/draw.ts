// Each seat has a small plot of its own, since paths on one grid of whole numbers hide each other.

import { scaleLinear, type ScaleLinear } from "d3-scale";
import { line as linePath } from "d3-shape";
import { stepAxis } from "../layout/axis";
import { dot, group, line, marker, rect, round, text } from "../layout/shape";
import type { Box, ChartTheme, Drawing, Shape, Spot } from "../layout/shape";
import { shorten } from "../layout/text";
import type { PathsChart } from "./chart";

type Path = PathsChart["paths"][number];

/** Around each plot, in ems. */
const MARGIN = { left: 3, right: 1.4, top: 2, bottom: 3 };
/** Each step is drawn a little off the grid, by up to this much, so that a step retraced shows. */
const DRIFT = 0.16;

export function goalCorner(theme: ChartTheme, box: Box): Shape {
  const colour = theme.colour("good");
  return rect(box, { fill: colour, fillOpacity: 0.16, stroke: colour, strokeDasharray: "4 3" });
}

export function drawPaths(
  chart: PathsChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const { em } = theme;
  const { length } = chart.paths;
  const columns = Math.min(length === 4 ? 4 : 3, Math.max(1, Math.floor(width / (em * 13))));
  const rows = Math.ceil(length / columns);
  const cell = { width: width / columns, height: 0 };
  cell.height = Math.max(em * 13, Math.min(height / rows, cell.width + em * 2));
  const plot = {
    left: em * MARGIN.left,
    right: cell.width - em * MARGIN.right,
    top: em * MARGIN.top,
    bottom: cell.height - em * MARGIN.bottom,
  };
  const placed = chart.paths.map((path, index) => {
    const across = (index % columns) * cell.width;
    const down = Math.floor(index / columns) * cell.height;
    const [left, right] = [plot.left + across, plot.right + across];
    const box = { left, right, top: plot.top + down, bottom: plot.bottom + down };
    const shape = group(across, down, drawPlot(chart, path, theme, plot));
    return { shape, spots: spotsOf(chart, path, theme, box) };
  });
  return {
    shapes: placed.map(({ shape }) => shape),
    height: rows * cell.height,
    spots: placed.flatMap(({ spots }) => spots),
  };
}

const most = ({ goal, paths }: PathsChart, axis: 0 | 1): number =>
  Math.max(goal.value, ...paths.flatMap(({ points }) => points.map((at) => at[axis])));

function scalesOf(chart: PathsChart, plot: Box): Record<"x" | "y", ScaleLinear<number, number>> {
  return {
    x: scaleLinear([-0.5, most(chart, 0) + 0.5], [plot.left, plot.right]),
    y: scaleLinear([-0.5, most(chart, 1) + 0.5], [plot.bottom, plot.top]),
  };
}

/** Each square of the grid that a seat came to opens every time that it did. */
function spotsOf(chart: PathsChart, path: Path, theme: ChartTheme, plot: Box): Spot[] {
  const { seat, points, events } = path;
  const { x, y } = scalesOf(chart, plot);
  return [...new Map(points.map((point) => [point.join(), point]))].map(([key, [across, up]]) => ({
    box: { left: x(across - 0.5), right: x(across + 0.5), top: y(up + 0.5), bottom: y(up - 0.5) },
    label: `${theme.nameOf(seat)}: ${across} ${chart.xLabel}, ${up} ${chart.yLabel}`,
    cue: { events: events.filter((_, index) => points[index]?.join() === key) },
  }));
}

function drawPlot(
  chart: PathsChart,
  { seat, points }: Path,
  theme: ChartTheme,
  plot: Box,
): Shape[] {
  const { em } = theme;
  const { goal, xLabel, yLabel } = chart;
  const { x, y } = scalesOf(chart, plot);
  const soft = { fill: theme.softInk, textAnchor: "middle", fontSize: em * 0.9 };
  const rule = { stroke: theme.rule };
  const frame = [
    ...stepAxis(0, most(chart, 0), (plot.right - plot.left) / (em * 1.4)).ticks.flatMap((tick) => [
      line({ ...plot, left: x(tick), right: x(tick) }, rule),
      text(theme, x(tick), plot.bottom + em * 0.7, `${tick}`, soft),
    ]),
    ...stepAxis(0, most(chart, 1), (plot.bottom - plot.top) / em).ticks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, rule),
      text(theme, plot.left - em * 0.7, y(tick), `${tick}`, soft),
    ]),
    goalCorner(theme, { ...plot, left: x(goal.value - 0.5), bottom: y(goal.value - 0.5) }),
    text(theme, (plot.left + plot.right) / 2, plot.bottom + em * 1.8, xLabel, soft),
    group(plot.left - em * 2.1, (plot.top + plot.bottom) / 2, [
      text(theme, 0, 0, yLabel, { ...soft, transform: "rotate(-90)" }),
    ]),
  ];

  const places = points.map(([across, up], index): [number, number] => {
    const drift = index === 0 || index === points.length - 1 ? 0 : DRIFT;
    const turn = index * 2.4;
    return [round(x(across + drift * Math.cos(turn))), round(y(up + drift * Math.sin(turn)))];
  });
  const [first, last, end] = [places[0], places.at(-1), points.at(-1)];
  const counts = end ? `: ${end[0]} ${xLabel}, ${end[1]} ${yLabel}` : "";
  const room = Math.max(em * 3, plot.right - em * 9.5);
  const stroke = { stroke: theme.colour(seat), strokeWidth: em * 0.15, strokeLinejoin: "round" };
  return [
    ...frame,
    marker(theme, em * 0.6, em, seat),
    text(theme, em * 1.4, em, shorten(theme.nameOf(seat), em, room) + counts, { fontWeight: 600 }),
    { tag: "path", attributes: { d: linePath()(places) ?? "", fill: "none", ...stroke } },
    ...(last ? [marker({ ...theme, em: em * 1.45 }, ...last, seat)] : []),
    ...(first ? [dot(theme, ...first)] : []),
  ];
}
