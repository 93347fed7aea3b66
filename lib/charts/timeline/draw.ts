import { scaleLinear } from "d3-scale";
import { formatValue, ticksBelow } from "../layout/axis";
import { penned } from "../layout/pen";
import { group, line, text, type ChartTheme, type Drawing, type Shape } from "../layout/shape";
import type { TimelineChart } from "./chart";
import { layOutTimeline, type PanelLayout } from "./layout";
import { tracePath } from "./traces";

export function drawPanel(chart: TimelineChart, theme: ChartTheme, layout: PanelLayout): Drawing {
  const { plot, yAxis, panel, frame } = layout;
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const tickStyle = { fill: theme.softInk, textAnchor: "end" };
  const shapes: Shape[] = [
    ...yAxis.ticks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, { stroke: theme.rule }),
      text(theme, plot.left - theme.em * 0.6, y(tick), formatValue(tick, panel.unit), tickStyle),
    ]),
    ...(layout.numbered ? ticksBelow(theme, plot, layout.xAxis, chart.xUnit ?? "count") : []),
    ...layout.under,
    ...layout.traces.map((trace) => penned(tracePath(trace), trace.pen)),
    ...layout.over,
  ];
  return { shapes, height: frame.bottom - frame.top };
}

export const heightOfAll = (layouts: PanelLayout[]): number => layouts.at(-1)?.frame.bottom ?? 0;

export function drawTimeline(
  chart: TimelineChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const layouts = layOutTimeline(chart, theme, width, height);
  const shapes = layouts.map((layout) =>
    group(layout.frame.left, layout.frame.top, drawPanel(chart, theme, layout).shapes),
  );
  return { shapes, height: heightOfAll(layouts) };
}
