// Axes, lines and bars, as shapes.

import { scaleLinear } from "d3-scale";
import type { BarChart, TimelineChart, Unit } from "@/lib/engine/report/chart";
import { formatValue, type Axis } from "../layout/axis";
import { layOutBars, type BarsLayout } from "../layout/bars";
import { dashArray } from "../layout/dash";
import { group, line, rect, text, type Box, type ChartTheme, type Shape } from "../layout/shape";
import { layOutTimeline, type PanelLayout } from "../layout/timeline";
import { tracePath } from "../layout/timeline-marks";

export interface Drawing {
  shapes: Shape[];
  height: number;
}

export const space = (height: number): Drawing => ({ shapes: [], height });

export function stack(drawings: Drawing[]): Drawing {
  let height = 0;
  const shapes = drawings.map((drawing) => {
    height += drawing.height;
    return group(0, height - drawing.height, drawing.shapes);
  });
  return { shapes, height };
}

function uprightRules(theme: ChartTheme, plot: Box, axis: Axis): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  return axis.ticks.map((at) =>
    line({ ...plot, left: x(at), right: x(at) }, { stroke: theme.rule }),
  );
}

function ticksBelow(theme: ChartTheme, plot: Box, axis: Axis, unit: Unit): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  const style = { fill: theme.softInk, textAnchor: "middle" };
  const y = plot.bottom + theme.em * 1.4;
  return axis.ticks.map((tick) => text(theme, x(tick), y, formatValue(tick, unit), style));
}

function axisLabel(theme: ChartTheme, plot: Box, label: string): Drawing {
  const style = { fill: theme.softInk, textAnchor: "middle" };
  const shape = text(theme, (plot.left + plot.right) / 2, theme.em * 0.4, label, style);
  return { shapes: [shape], height: theme.em };
}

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

export function drawBars(
  chart: BarChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing & Pick<BarsLayout, "bars"> {
  const { plot, axis, bars, over, ...layout } = layOutBars(chart, theme, width, height - theme.em);
  const shapes = [
    ...uprightRules(theme, plot, axis),
    ...ticksBelow(theme, plot, axis, chart.unit),
    ...bars.map(({ box, series }) =>
      rect(box, { fill: theme.colour(series.look), stroke: theme.ground }),
    ),
    ...over,
  ];
  const label = axisLabel(theme, plot, chart.valueLabel);
  return { ...stack([{ shapes, height: layout.height }, label]), bars };
}
