// How a timeline is drawn when a dozen must share a slide.

import { scaleLinear } from "d3-scale";
import { whoAll } from "@/lib/engine/phrase";
import type { Look, Unit } from "../description";
import { stepAxis, valueAxis, type Axis } from "../layout/axis";
import { dashOf } from "../layout/dash";
import { line, renderPhrase, type Box } from "../layout/shape";
import { COLOURS, heightOf, tint, widthOf } from "../slides/items";
import type { TableChart, ThumbnailView } from "../slides/options";
import type { Panel, TimelineChart } from "./chart";
import { stepCount, valuesOnScaleOf, type PanelLayout } from "./layout";
import { panelFigure } from "./powerpoint";
import type { Trace } from "./traces";

const EM = 16;
const PALE = 0.42;

function layOut(
  panel: Panel,
  chart: TimelineChart,
  box: Box,
  lost: (look: Look) => boolean,
): PanelLayout {
  const { xStart } = chart;
  const xAxis = stepAxis(xStart, xStart + Math.max(1, stepCount(chart)) - 1, 4);
  const yAxis = tightAxis(valuesOnScaleOf(panel, chart), panel.unit);
  const height = heightOf(box);
  const plot = { left: EM * 2.4, right: widthOf(box) - EM, top: EM / 2, bottom: height - EM * 1.7 };
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const count = panel.series.length;
  const shift = Math.min(3, (y(0) - y(panel.unit === "share" ? 0.1 : 1)) / 2 / count);
  const traces = panel.series.map((series, rank): Trace => {
    const dy = (rank - (count - 1) / 2) * shift;
    const stroke = lost(series.look) ? 1.8 : 3.6;
    // Among seats only the winner's line is to be followed, and its weight sets it apart.
    const dash = typeof series.look === "number" ? "solid" : dashOf(series.look);
    const place = { x: (i: number) => x(xStart + i), y: (value: number) => y(value) + dy };
    return { series, dx: 0, dy, dash, stroke, ...place };
  });
  const goalY = y(panel.goal?.value ?? 0);
  const dashed = { stroke: COLOURS.soft, strokeWidth: 1.4, strokeDasharray: "6 5" };
  const under = panel.goal ? [line({ ...plot, top: goalY, bottom: goalY }, dashed)] : [];
  return { panel, height, plot, xAxis, isLast: true, yAxis, traces, under, over: [] };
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
      key: (bySeat ? [] : series).map(({ look, label }) => ({
        colour: theme.colour(look),
        label: renderPhrase(theme, label) + (dashOf(look) === "solid" ? "" : " (dashed)"),
      })),
      heading: ({ number, winners, theme }) =>
        `Table ${number}${bySeat && winners.length > 0 ? `: ${renderPhrase(theme, whoAll(winners))}` : ""}`,
      draw({ chart, winners, theme: own }, box) {
        const plain = chart.panels[index];
        if (!plain) return [];
        const lost = (look: Look): boolean =>
          typeof look === "number" && winners.length > 0 && !winners.includes(look);
        // The winners' lines keep their colour and lie on top, so that there is something to follow.
        const series = plain.series.toSorted((a, b) => Number(lost(b.look)) - Number(lost(a.look)));
        const colour = (look: Look): string => tint(own.colour(look), lost(look) ? PALE : 1);
        const layout = layOut({ ...plain, series }, chart, box, lost);
        return [panelFigure({ box, theme: { ...own, em: EM, colour }, chart, layout }, false)];
      },
    };
  });
}
