import { scaleLinear } from "d3-scale";
import { axisLabel, formatValue, ticksBelow, uprightRules } from "../layout/axis";
import { dashArray } from "../layout/dash";
import { line, stack, text, type ChartTheme, type Drawing, type Shape } from "../layout/shape";
import type { TimelineChart } from "./chart";
import { layOutTimeline, type PanelLayout } from "./layout";
import { tracePath } from "./traces";

export function drawPanel(theme: ChartTheme, layout: PanelLayout): Drawing {
  const { plot, yAxis, panel } = layout;
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const tickStyle = { fill: theme.softInk, textAnchor: "end" };
  const shapes: Shape[] = [
    ...yAxis.ticks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, { stroke: theme.rule }),
      text(theme, plot.left - theme.em * 0.8, y(tick), formatValue(tick, panel.unit), tickStyle),
    ]),
    ...uprightRules(theme, plot, layout.xAxis),
    ...(layout.isLast ? ticksBelow(theme, plot, layout.xAxis, "count") : []),
    ...layout.under,
    ...layout.traces.map((trace): Shape => ({
      tag: "path",
      attributes: {
        d: tracePath(trace),
        fill: "none",
        stroke: theme.colour(trace.series.look),
        strokeWidth: trace.stroke,
        strokeDasharray: dashArray(trace.dash, trace.stroke),
        strokeLinejoin: "round",
      },
    })),
    ...layout.over,
  ];
  return { shapes, height: layout.height };
}

export function drawTimeline(
  chart: TimelineChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const layouts = layOutTimeline(chart, theme, width, height - theme.em);
  return stack([
    ...layouts.map((layout) => drawPanel(theme, layout)),
    ...layouts.slice(-1).map(({ plot }) => axisLabel(theme, plot, chart.xLabel)),
  ]);
}
