// Axes, lines and bars, as shapes.

import { scaleLinear } from "d3-scale";
import type { BarChart, TimelineChart, Unit } from "@/lib/engine/report/chart";
import { formatValue, type Axis } from "../layout/axis";
import { layOutBars, type BarsLayout } from "../layout/bars";
import { dashArray } from "../layout/dash";
import { group, line, rect, text, type Box, type Pen, type Shape } from "../layout/shape";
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

function uprightRules(pen: Pen, plot: Box, axis: Axis): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  return axis.ticks.map((at) => line({ ...plot, left: x(at), right: x(at) }, { stroke: pen.rule }));
}

function ticksBelow(pen: Pen, plot: Box, axis: Axis, unit: Unit): Shape[] {
  const x = scaleLinear(axis.domain, [plot.left, plot.right]);
  const style = { fill: pen.softInk, textAnchor: "middle" };
  const y = plot.bottom + pen.em * 1.4;
  return axis.ticks.map((tick) => text(pen, x(tick), y, formatValue(tick, unit), style));
}

function axisLabel(pen: Pen, plot: Box, label: string): Drawing {
  const style = { fill: pen.softInk, textAnchor: "middle" };
  const shape = text(pen, (plot.left + plot.right) / 2, pen.em * 0.4, label, style);
  return { shapes: [shape], height: pen.em };
}

export function drawPanel(pen: Pen, layout: PanelLayout): Drawing {
  const { plot, yAxis, panel } = layout;
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const tickStyle = { fill: pen.softInk, textAnchor: "end" };
  const shapes: Shape[] = [
    ...yAxis.ticks.flatMap((tick) => [
      line({ ...plot, top: y(tick), bottom: y(tick) }, { stroke: pen.rule }),
      text(pen, plot.left - pen.em * 0.8, y(tick), formatValue(tick, panel.unit), tickStyle),
    ]),
    ...uprightRules(pen, plot, layout.xAxis),
    ...(layout.isLast ? ticksBelow(pen, plot, layout.xAxis, "count") : []),
    ...layout.under,
    ...layout.traces.map((trace): Shape => ({
      tag: "path",
      attributes: {
        d: tracePath(trace),
        fill: "none",
        stroke: pen.colour(trace.series.look),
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
  pen: Pen,
  width: number,
  height: number,
): Drawing {
  const layouts = layOutTimeline(chart, pen, width, height - pen.em);
  return stack([
    ...layouts.map((layout) => drawPanel(pen, layout)),
    ...layouts.slice(-1).map(({ plot }) => axisLabel(pen, plot, chart.xLabel)),
  ]);
}

export function drawBars(
  chart: BarChart,
  pen: Pen,
  width: number,
  height: number,
): Drawing & Pick<BarsLayout, "bars"> {
  const { plot, axis, bars, over, ...layout } = layOutBars(chart, pen, width, height - pen.em);
  const shapes = [
    ...uprightRules(pen, plot, axis),
    ...ticksBelow(pen, plot, axis, chart.unit),
    ...bars.map(({ box, series }) =>
      rect(box, { fill: pen.colour(series.look), stroke: pen.ground }),
    ),
    ...over,
  ];
  const label = axisLabel(pen, plot, chart.valueLabel);
  return { ...stack([{ shapes, height: layout.height }, label]), bars };
}
