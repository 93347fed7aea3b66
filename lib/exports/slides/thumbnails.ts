// How a timeline and a matrix are drawn when a dozen must share a slide.

import { scaleLinear } from "d3-scale";
import type {
  Look,
  MatrixChart,
  Panel,
  TimelineChart,
  Tone,
  Unit,
} from "@/lib/engine/report/chart";
import { whoAll } from "@/lib/engine/phrase";
import { stepAxis, valueAxis, type Axis } from "@/lib/charts/layout/axis";
import { cellStyle } from "@/lib/charts/layout/cell";
import { dashOf } from "@/lib/charts/layout/dash";
import { line, renderPhrase, type Box, type ChartTheme } from "@/lib/charts/layout/shape";
import { stepCount, valuesOnScaleOf, type PanelLayout } from "@/lib/charts/layout/timeline";
import type { Trace } from "@/lib/charts/layout/timeline-marks";
import { signOn, type Swatch } from "./key-row";
import type { ShownTable } from "./shown-table";
import { COLOURS, heightOf, tint, widthOf, type Item } from "./slide";

/** One slide's worth of what the tables' charts hold. */
export interface ThumbnailView {
  title: string;
  summary: string;
  key: Swatch[];
  heading(table: ShownTable): string;
  draw(table: ShownTable, box: Box): Item[];
}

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
    return {
      series,
      dx: 0,
      dy,
      dash,
      stroke,
      x: (i) => x(xStart + i),
      y: (value) => y(value) + dy,
    };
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

/** The winners' lines keep their colour and lie on top, so that there is something to follow. */
function stressed(
  panel: Panel,
  theme: ChartTheme,
  lost: (look: Look) => boolean,
): { panel: Panel; theme: ChartTheme } {
  const series = panel.series.toSorted((a, b) => Number(lost(b.look)) - Number(lost(a.look)));
  const colour = (look: Look): string => tint(theme.colour(look), lost(look) ? PALE : 1);
  return { panel: { ...panel, series }, theme: { ...theme, em: EM, colour } };
}

/**
 * A thumbnail has room for one panel, so each panel has a slide. Each game has its own axes, or
 * one long game would squash the rest.
 */
export function timelineViews(
  charts: TimelineChart[],
  lead: TimelineChart,
  theme: ChartTheme,
  anyWon: boolean,
): ThumbnailView[] {
  return lead.panels.map(({ title, goal, series }, index) => {
    const oneGoal = charts.every(({ panels }) => panels[index]?.goal?.value === goal?.value);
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
      draw(table, box) {
        const { chart, winners } = table;
        const plain = chart?.kind === "timeline" && chart.panels[index];
        if (!plain) return [];
        const lost = (look: Look): boolean =>
          typeof look === "number" && winners.length > 0 && !winners.includes(look);
        const { panel, theme } = stressed(plain, table.theme, lost);
        const layout = layOut(panel, chart, box, lost);
        return [{ kind: "lines", box, theme, chart, layout, labelled: false }];
      },
    };
  });
}

/** With no words in its cells, a matrix needs stronger colours. */
const STRONGER = 2;
/** In grey those colours are alike, so a cell that has words keeps a sign. */
const SIGNS: Partial<Record<Tone, string>> = { good: "+", bad: "−", first: "!", second: "W" };

export function matrixView(
  charts: MatrixChart[],
  lead: MatrixChart,
  theme: ChartTheme,
): ThumbnailView {
  const columns = charts.reduce((most, chart) => Math.max(most, chart.columns.length), 1);
  const fillOf = (shade: Parameters<typeof cellStyle>[0]): string =>
    tint(theme.colour(shade.tone), cellStyle(shade).fill * STRONGER);
  return {
    title: lead.title,
    summary: `Each row is a ${lead.rowLabel.toLowerCase()}, and each column a ${lead.columnLabel.toLowerCase()}.`,
    key: lead.legend.map(({ tone, label }) => ({
      colour: fillOf({ tone, weight: 1 }),
      sign: SIGNS[tone],
      // What follows a comma explains the words in a cell.
      label: label.replace(/,.*/, ""),
    })),
    heading: ({ number }) => `Table ${number}`,
    draw({ chart }, box) {
      if (chart?.kind !== "matrix") return [];
      const [width, height] = [widthOf(box) / columns, (heightOf(box) - 6) / chart.rows.length];
      return chart.cells.flatMap((cells, row) =>
        cells.flatMap((cell, column): Item[] => {
          const [left, top] = [box.left + column * width, box.top + row * height];
          const own = { left, top, right: left + width - 2, bottom: top + height - 2 };
          const sign = cell?.text ? SIGNS[cell.tone] : undefined;
          return [
            { kind: "block", box: own, colour: cell ? fillOf(cell) : COLOURS.paper },
            ...(sign ? [signOn(sign, own)] : []),
          ];
        }),
      );
    },
  };
}
