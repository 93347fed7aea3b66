// Every possible deal as a chart's backdrop: one role's points across, and the others' sum up.

import type { Point, ScatterChart } from "@/lib/charts/scatter/chart";
import { rounded, type Case } from "./case";
import type { DealSpace } from "./deal-space";

/** Of the deals in one square of this grid, only the first is drawn. */
const GRID = { columns: 48, rows: 30 };

type Backdrop = Omit<ScatterChart, "id" | "title" | "summary" | "question" | "groups">;

/** Where these points, one for each role, lie on the plot of that role. */
export function placeOf(points: number[], role = 0): Point {
  const own = points[role] ?? 0;
  return [own, rounded(points.reduce((sum, each) => sum + each, -own))];
}

export function dealPlot({ roles }: Case, space: DealSpace, role = 0): Backdrop {
  const places = Array.from({ length: space.size }, (_, deal) =>
    placeOf(space.pointsOf(deal), role),
  );
  const [left, bottom] = placeOf(
    roles.map(({ noDeal }) => noDeal),
    role,
  );
  const pair = roles.length === 2;
  const xLabel = roles[role]?.title ?? "";
  const yLabel = pair ? (roles[1 - role]?.title ?? "") : "The others together";
  const edge = upperEdge(space.frontier().map((deal) => placeOf(space.pointsOf(deal), role)));
  return {
    kind: "scatter",
    xLabel,
    yLabel,
    cloud: { label: "Possible deals", points: thinned(places, 1) },
    // With more roles, a sum above the others' does not mean that each of them gains.
    ...(pair && { zone: { label: "Better than no deal for both", left, bottom } }),
    rules: [
      { axis: "x", at: left, label: `No deal: ${xLabel}` },
      { axis: "y", at: bottom, label: `No deal: ${pair ? yLabel : "the others"}` },
    ],
    traces: [{ label: "Frontier", look: "good", points: thinned(edge, 4, edge.at(-1)) }],
  };
}

/** The points that no other beats on both axes, from left to right. */
function upperEdge(points: Point[]): Point[] {
  const edge: Point[] = [];
  for (const point of points.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]))
    if (point[1] > (edge.at(-1)?.[1] ?? -Infinity)) edge.push(point);
  return edge.reverse();
}

function thinned(points: Point[], fineness: number, kept?: Point): Point[] {
  const cellOn = (axis: 0 | 1, count: number): ((point: Point) => number) => {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return (point) => Math.floor(((point[axis] - low) / (high - low || 1)) * (count - 1));
  };
  const columns = GRID.columns * fineness;
  const [column, row] = [cellOn(0, columns), cellOn(1, GRID.rows * fineness)];
  const taken = new Set<number>();
  return points.filter((point) => {
    const cell = row(point) * columns + column(point);
    return (!taken.has(cell) && taken.add(cell)) || point === kept;
  });
}
