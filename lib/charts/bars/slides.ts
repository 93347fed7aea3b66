import type { SlideOptions } from "../slides/options";
import type { BarChart } from "./chart";
import { hasDots } from "./draw";
import { barsChart } from "./powerpoint";
import { dottedBars } from "./powerpoint-dots";

export const BARS_ON_SLIDES: SlideOptions<BarChart> = {
  // A key must keep clear of a benchmark's name.
  keyCorner: ({ benchmark }) => (benchmark ? 0.2 : 0.6),
  powerpoint: (chart, theme, box) =>
    hasDots(chart) || chart.benchmark
      ? dottedBars(chart, theme, box)
      : [barsChart(chart, theme, box)],
};
