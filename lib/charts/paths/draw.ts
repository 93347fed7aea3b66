// Every seat's path on one grid of whole numbers, where only those in focus can be followed.

import { scaleLinear, type ScaleLinear } from "d3-scale";
import { line as linePath } from "d3-shape";
import { uniqBy } from "es-toolkit";
import { stepAxis } from "../layout/axis";
import { drawLabels, handlesOf, labelHeight, labelRoom, placeLabels } from "../layout/end-labels";
import type { NamedLine } from "../layout/end-labels";
import { inDrawingOrder, penFor, penned, strongAmong } from "../layout/pen";
import { dot, group, line, marker, rect, round, text } from "../layout/shape";
import type { Box, ChartTheme, Drawing, Shape, Spot } from "../layout/shape";
import { shorten } from "../layout/text";
import type { PathsChart } from "./chart";

type Path = PathsChart["paths"][number];
type Place = [x: number, y: number];
type Scales = Record<"x" | "y", ScaleLinear<number, number>>;
type Road = NamedLine & { places: Place[] };

/** Around the plot, in ems. */
const MARGIN = { left: 3.2, top: 0.6, bottom: 3 };
/** Every path but the first in focus lies this many ems off the grid, so that it hides no other. */
const ASIDE = 0.45;

const most = ({ goal, paths }: PathsChart, axis: 0 | 1): number =>
  Math.max(goal.value, ...paths.flatMap(({ points }) => points.map((at) => at[axis])));

export function drawPaths(
  chart: PathsChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const { em } = theme;
  const paths = chart.paths.filter(({ points }) => points.length > 0);
  const named = ({ seat, points }: Path): Pick<NamedLine, "name" | "value"> => {
    const [across, up] = points.at(-1) ?? [];
    const counts = width > em * 40 ? `: ${across} ${chart.xLabel}, ${up} ${chart.yLabel}` : "";
    const name = shorten(theme.nameOf(seat), em, Math.max(em * 4.5, width * 0.14));
    return { name: name + counts, value: "" };
  };
  const right = width - labelRoom(theme, paths.map(named), Infinity);
  const top = em * MARGIN.top;
  const wanted = Math.min(height - em * MARGIN.bottom, right);
  const bottom = Math.max(wanted, top + labelHeight(theme) * paths.length);
  const plot = { left: em * MARGIN.left, right, top, bottom };
  const scales = {
    x: scaleLinear([-0.5, most(chart, 0) + 0.5], [plot.left, plot.right]),
    y: scaleLinear([-0.5, most(chart, 1) + 0.5], [plot.bottom, plot.top]),
  };

  const seats = paths.map(({ seat }) => seat);
  const strong = strongAmong(seats, chart.focus);
  const roads = paths.map((path): Road => {
    const turn = (2 * Math.PI * path.seat) / paths.length + 0.4;
    const aside = path.seat === strong[0] ? 0 : em * ASIDE;
    const places = placesOf(path, paths, scales, em, [
      aside * Math.cos(turn),
      aside * Math.sin(turn),
    ]);
    const [x, y] = places.at(-1) ?? [0, 0];
    const pen = penFor(theme, path.seat, strong);
    const d = linePath()(places) ?? "";
    return { ...named(path), look: path.seat, pen, places, path: d, end: { x, y } };
  });
  const labels = placeLabels(theme, roads, plot, width);
  const ordered = inDrawingOrder(roads);
  const shapes = [
    ...drawGrid(chart, theme, plot, scales),
    ...drawLabels(theme, labels, plot),
    ...ordered.flatMap((road) => [penned(road.path, road.pen), ...arrows(theme, road)]),
    ...ordered.flatMap(({ look, pen, places: [start], end }) => {
      const size = em * (pen.weight === "strong" ? 1.7 : 1);
      return [
        ...(start && pen.weight !== "quiet" ? [dot(theme, ...start, em / 3)] : []),
        marker({ ...theme, em: size }, end.x, end.y, look),
      ];
    }),
  ];
  const spots = paths
    .filter(({ seat }) => strong.length === 0 || strong.includes(seat))
    .flatMap((path) => spotsOf(chart, path, theme, scales));
  return { shapes, height: bottom + em * MARGIN.bottom, spots, handles: handlesOf(labels) };
}

/** Seats that end in the same square stand side by side in it. */
function placesOf(
  { seat, points }: Path,
  all: Path[],
  { x, y }: Scales,
  em: number,
  [dx, dy]: Place,
): Place[] {
  const alike = all.filter((other) => other.points.at(-1)?.join() === points.at(-1)?.join());
  const rank = alike.findIndex((other) => other.seat === seat) - (alike.length - 1) / 2;
  const fanned = rank * Math.min(em * 1.3, (x(1) - x(0)) / alike.length);
  return points.map(([across, up], index): Place =>
    index === points.length - 1
      ? [round(x(across) + fanned), round(y(up))]
      : [round(x(across) + dx), round(y(up) + dy)],
  );
}

/** An arrowhead on each move of a strong path. It is past the middle, so a move retraced has two. */
function arrows({ em }: ChartTheme, { pen, places }: Road): Shape[] {
  if (pen.weight !== "strong") return [];
  const moves = places.slice(1).map((to, index): [Place, Place] => [places[index] ?? to, to]);
  return uniqBy(moves, String).map(([[fromX, fromY], [x, y]]): Shape => {
    const angle = round((Math.atan2(y - fromY, x - fromX) * 180) / Math.PI);
    const transform = `rotate(${angle}) scale(${round(em / 13)})`;
    const head = { d: "M5 0-4 5.5V-5.5Z", fill: pen.colour, transform };
    const along = (from: number, to: number): number => from + (to - from) * 0.68;
    return group(along(fromX, x), along(fromY, y), [{ tag: "path", attributes: head }]);
  });
}

/** Each square of the grid that a seat came to opens every time that it did. */
function spotsOf(chart: PathsChart, path: Path, theme: ChartTheme, { x, y }: Scales): Spot[] {
  const { seat, points, events } = path;
  return [...new Map(points.map((point) => [point.join(), point]))].map(([key, [across, up]]) => ({
    box: { left: x(across - 0.5), right: x(across + 0.5), top: y(up + 0.5), bottom: y(up - 0.5) },
    label: `${theme.nameOf(seat)}: ${across} ${chart.xLabel}, ${up} ${chart.yLabel}`,
    cue: { events: events.filter((_, index) => points[index]?.join() === key) },
  }));
}

export function goalCorner(theme: ChartTheme, box: Box): Shape {
  return rect(box, { fill: theme.colour("good"), fillOpacity: 0.16 });
}

function drawGrid(chart: PathsChart, theme: ChartTheme, plot: Box, { x, y }: Scales): Shape[] {
  const { em } = theme;
  const { goal, xLabel, yLabel } = chart;
  const soft = { fill: theme.softInk, textAnchor: "middle" };
  const title = { fontWeight: 700, textAnchor: "middle" };
  const rule = { stroke: theme.rule };
  return [
    ...stepAxis(0, most(chart, 0), (plot.right - plot.left) / (em * 1.6)).ticks.flatMap((tick) => [
      line({ ...plot, left: x(tick), right: x(tick) }, rule),
      text(theme, x(tick), plot.bottom + em * 0.8, `${tick}`, soft),
    ]),
    ...stepAxis(0, most(chart, 1), (plot.bottom - plot.top) / (em * 1.3)).ticks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, rule),
      text(theme, plot.left - em * 0.8, y(tick), `${tick}`, soft),
    ]),
    goalCorner(theme, { ...plot, left: x(goal.value - 0.5), bottom: y(goal.value - 0.5) }),
    text(theme, (plot.left + plot.right) / 2, plot.bottom + em * 2.2, xLabel, title),
    group(plot.left - em * 2.4, (plot.top + plot.bottom) / 2, [
      text(theme, 0, 0, yLabel, { ...title, transform: "rotate(-90)" }),
    ]),
  ];
}
