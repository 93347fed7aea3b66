import type { When } from "@/lib/engine/report/relationships";
import type { Seat } from "@/lib/engine/seat";
import type { Described } from "../description";
import { swatchBox, type ChartKind } from "../kind";
import { dot } from "../layout/shape";
import { drawPaths, goalCorner } from "./draw";

/** Each seat's way across two counts toward the corner where both reach the goal. */
export interface PathsChart extends Described {
  kind: "paths";
  xLabel: string;
  yLabel: string;
  goal: { value: number; label: string };
  /** Points are oldest first, each with the event that brought the seat there. */
  paths: { seat: Seat; points: [x: number, y: number][]; events: When["event"][] }[];
}

export const PATHS: ChartKind<PathsChart> = {
  draw: drawPaths,
  isBlank: ({ paths }) => paths.every(({ points }) => points.length === 0),
  seats: ({ paths }) => paths.map(({ seat }) => seat),
  key: ({ goal }, theme) => [
    { swatch: [dot(theme, 0, 0, theme.em / 3)], label: "Start" },
    { swatch: [goalCorner(theme, swatchBox(theme))], label: goal.label },
  ],
  screenHeight: 28,
};
