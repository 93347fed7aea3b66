import type { Chart, Series } from "@/lib/engine/report/chart";

export const NOTHING_YET = "Nothing to draw yet. This chart fills in as the game is played.";

const hasValue = (series: Series): boolean => series.values.some((value) => value !== null);

export function isBlank(chart: Chart): boolean {
  switch (chart.kind) {
    case "timeline":
      return !chart.panels.some((panel) => panel.series.some(hasValue));
    case "bars":
      return !chart.series.some(hasValue);
    case "matrix":
      return chart.cells.flat().every((cell) => cell === null);
    case "paths":
      return chart.paths.every(({ points }) => points.length === 0);
  }
}
