import type { Described, Look } from "@/lib/charts/description";
import type { ChartKind } from "@/lib/charts/kind";
import { line, marker, text } from "@/lib/charts/layout/shape";

export interface PinsChart extends Described {
  kind: "pins";
  /** Each `x` and `y` runs from 0 to 1. */
  points: { x: number; y: number; look: Look; label: string }[];
}

export const PINS: ChartKind<PinsChart> = {
  draw({ points }, theme, width, height) {
    const plot = { left: theme.em, right: width - theme.em * 8, top: theme.em, bottom: height };
    const shapes = points.flatMap(({ x, y, look, label }) => {
      const across = plot.left + x * (plot.right - plot.left);
      const down = plot.bottom - y * (plot.bottom - plot.top);
      return [marker(theme, across, down, look), text(theme, across + theme.em, down, label)];
    });
    const axes = [
      line({ ...plot, right: plot.left }, { stroke: theme.softInk }),
      line({ ...plot, top: plot.bottom }, { stroke: theme.softInk }),
    ];
    return { shapes: [...axes, ...shapes], height };
  },
};
