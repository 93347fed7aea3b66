// How a timeline is drawn when a dozen must share a slide.

import { scaleLinear } from "d3-scale";
import { whoAll } from "@/lib/engine/phrase";
import type { Unit } from "../description";
import { stepAxis, valueAxis, type Axis } from "../layout/axis";
import { inDrawingOrder, penFor, strongAmong } from "../layout/pen";
import { line, renderPhrase, type Box, type ChartTheme } from "../layout/shape";
import { COLOURS, heightOf, widthOf } from "../slides/items";
import type { TableChart, ThumbnailView } from "../slides/options";
import type { Panel, TimelineChart } from "./chart";
import { stepCount, valuesOnScaleOf, type PanelLayout } from "./layout";
import { panelFigure } from "./powerpoint";
import type { Trace } from "./traces";

const EM = 16;

function layOut(panel: Panel, chart: TimelineChart, box: Box, theme: ChartTheme): PanelLayout {
  const { xStart } = chart;
  const xAxis = stepAxis(xStart, xStart + stepCount(chart) - 1, 4);
  const yAxis = tightAxis(valuesOnScaleOf(panel, chart), panel.unit);
  const height = heightOf(box);
  const plot = { left: EM * 2.4, right: widthOf(box) - EM, top: EM / 2, bottom: height - EM * 1.7 };
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const count = panel.series.length;
  const strong = strongAmong(
    panel.series.map(({ look }) => look),
    chart.focus,
  );
  const shift = Math.min(3, (y(0) - y(panel.unit === "share" ? 0.1 : 1)) / 2 / count);
  const traces = panel.series.map((series, rank): Trace => {
    const dy = (rank - (count - 1) / 2) * shift;
    const place = { x: (i: number) => x(xStart + i), y: (value: number) => y(value) + dy };
    return { series, dx: 0, dy, sloped: false, pen: penFor(theme, series.look, strong), ...place };
  });
  const goalY = y(panel.goal?.value ?? 0);
  const grey = { stroke: COLOURS.soft, strokeWidth: 1.4 };
  const under = panel.goal ? [line({ ...plot, top: goalY, bottom: goalY }, grey)] : [];
  const frame = { left: 0, top: 0, right: widthOf(box), bottom: height };
  const drawn = { traces: inDrawingOrder(traces), labels: [], under, over: [] };
  return { panel, frame, plot, xAxis, numbered: true, yAxis, ...drawn };
}

/** A thumbnail is too low to spare any height above its highest value. */
function tightAxis(values: (number | null)[], unit: Unit): Axis {
  const { domain, ticks } = valueAxis(values, unit, 3);
  const top = unit === "share" ? 1 : values.reduce<number>((most, v) => Math.max(most, v ?? 0), 1);
  return { domain: [domain[0], top], ticks: ticks.filter((tick) => tick <= top) };
}

/**
 * A thumbnail has room for one panel, so each panel has a slide. Each game has its own axes, or
 * one long game would squash the rest.
 */
export function timelineViews(
  tables: TableChart<TimelineChart>[],
  { chart: lead, theme }: TableChart<TimelineChart>,
): ThumbnailView<TimelineChart>[] {
  const anyWon = tables.some(({ winners }) => winners.length > 0);
  return lead.panels.map(({ title, goal, series }, index) => {
    const oneGoal = tables.every(({ chart }) => chart.panels[index]?.goal?.value === goal?.value);
    const bySeat = series.some(({ look }) => typeof look === "number");
    return {
      title,
      summary: [
        `${lead.xLabel} by ${lead.xLabel.toLowerCase()}, each on its own axes.`,
        ...(bySeat ? [`Each line is a player${anyWon ? ", and a winner’s is bold" : ""}.`] : []),
        ...(goal
          ? [`Grey line${oneGoal ? ` at ${goal.value}` : ""}: ${goal.label.toLowerCase()}.`]
          : []),
      ].join(" "),
      key: (bySeat ? [] : series).map(({ look, label }, rank) => ({
        colour: theme.colour(look),
        label: renderPhrase(theme, label) + (rank === 0 ? "" : " (dashed)"),
      })),
      heading: ({ number, winners, theme }) =>
        `Table ${number}${bySeat && winners.length > 0 ? `: ${renderPhrase(theme, whoAll(winners))}` : ""}`,
      draw({ chart, theme: own }, box) {
        const plain = chart.panels[index];
        if (!plain) return [];
        const theme = { ...own, em: EM };
        return [
          panelFigure({ box, theme, chart, layout: layOut(plain, chart, box, theme) }, false),
        ];
      },
    };
  });
}
