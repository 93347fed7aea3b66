import type { SlideOptions } from "../slides/options";
import type { BarChart } from "./chart";
import { barsChart } from "./powerpoint";

export const BARS_ON_SLIDES: SlideOptions<BarChart> = {
  // From the back of a room, a table's dot is noise, and a bar is easier to compare with than a tick.
  plain: ({ benchmark, ...chart }) => ({
    ...chart,
    series: [
      ...chart.series.map((series) => ({ ...series, dots: undefined })),
      ...(benchmark ? [{ ...benchmark, look: "neutral" as const }] : []),
    ],
  }),
  keyCorner: 0.6,
  powerpoint: (chart, theme, box) => [barsChart(chart, theme, box)],
};
