import { scaleLinear } from "d3-scale";
import { stepAxis, valueAxis, type Axis } from "../layout/axis";
import { dashOf } from "../layout/dash";
import { BADGE_ROW, markRules } from "../layout/marks";
import { renderPhrase, text, type Box, type ChartTheme, type Shape } from "../layout/shape";
import { textWidth, widest } from "../layout/text";
import type { Panel, TimelineChart } from "./chart";
import {
  endLabels,
  goalMarks,
  LABEL_GAP,
  lastReading,
  LEADER,
  markers,
  shading,
  shadingKey,
  TITLE_Y,
} from "./traces";
import type { Trace } from "./traces";

export interface PanelLayout {
  panel: Panel;
  height: number;
  plot: Box;
  xAxis: Axis;
  /** Only the last panel numbers the shared axis. */
  isLast: boolean;
  yAxis: Axis;
  traces: Trace[];
  /** To draw before the lines: the title, the goal and the shading. */
  under: Shape[];
  /** To draw after them: markers and labels. */
  over: Shape[];
}

// In ems.
const ABOVE_PLOT = 2.4;
const BETWEEN_PLOTS = 1;
const BELOW_PLOTS = 2.4;

export function stepCount(chart: TimelineChart): number {
  const lengths = chart.panels.flatMap(({ series }) => series.map(({ values }) => values.length));
  return Math.max(0, ...lengths);
}

/** Panels with the same goal will be compared by eye, so they share a scale. */
export function valuesOnScaleOf(panel: Panel, { panels }: TimelineChart): (number | null)[] {
  const { goal } = panel;
  const alike = goal ? panels.filter((other) => other.goal?.value === goal.value) : [panel];
  return [goal?.value ?? null, ...alike.flatMap(({ series }) => series.flatMap((s) => s.values))];
}

/**
 * Lays out each panel from its own top left corner. `height` is what all would like to share;
 * a panel takes more if its labels need it.
 */
export function layOutTimeline(
  chart: TimelineChart,
  theme: ChartTheme,
  width: number,
  height: number,
): PanelLayout[] {
  const { em } = theme;
  const readings = chart.panels.flatMap((panel) => panel.series.map((s) => lastReading(s, panel)));
  const names = chart.panels.flatMap((panel) =>
    panel.series.map((s) => renderPhrase(theme, s.label)),
  );
  const column = { values: widest(readings, em), names: Math.min(widest(names, em), width * 0.24) };
  const left = em * (chart.panels.some((panel) => panel.unit === "share") ? 3.4 : 2.4);
  const right = width - column.values - column.names - em * (LEADER + 1.9);
  const steps = Math.max(1, stepCount(chart));
  const last = chart.xStart + steps - 1;
  const xAxis = stepAxis(chart.xStart, last, (right - left) / (em * 3.6));
  const x = scaleLinear(xAxis.domain, [left, right]);
  const stepWidth = x(1) - x(0);

  const badgeRow = chart.marks?.length ? em * BADGE_ROW : 0;
  const share =
    (height - badgeRow - em * (BELOW_PLOTS - BETWEEN_PLOTS)) / chart.panels.length -
    em * (ABOVE_PLOT + BETWEEN_PLOTS);

  return chart.panels.map((panel, index) => {
    const count = panel.series.length;
    const plotHeight = Math.floor(Math.max(share, em * 7, em * LABEL_GAP * count));
    const top = em * ABOVE_PLOT + (index === 0 ? badgeRow : 0);
    const plot = { left, right, top, bottom: top + plotHeight };
    const yAxis = valueAxis(valuesOnScaleOf(panel, chart), panel.unit, plotHeight / (em * 1.3));
    const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);

    // A bundle of lines stays well within one whole number, so that its value is not in doubt.
    const stroke = em * (stepWidth < em / 4 ? 0.1 : count > 6 ? 0.13 : 0.17);
    const room = (y(0) - y(panel.unit === "share" ? 0.1 : 1)) * 0.5;
    const shift = Math.max(stroke / 2, Math.min(stroke * 1.2, room / Math.max(1, count - 1)));
    const traces = panel.series.map((series, rank): Trace => {
      const dy = (rank - (count - 1) / 2) * shift;
      const sideways = steps === 1 ? em / shift : 1;
      const dx = dy * Math.min(sideways, (stepWidth * 0.6) / (count * shift));
      const weight = chart.stressed === undefined ? 1 : series.look === chart.stressed ? 1.7 : 0.95;
      return {
        stroke: stroke * weight,
        series,
        dx,
        dy,
        dash: dashOf(series.look, chart.stressed),
        x: (i) => x(chart.xStart + i) + dx,
        y: (value) => y(value) + dy,
      };
    });

    const goalY = y(panel.goal?.value ?? 0);
    const titleEnd = textWidth(panel.title, em * 1.15);
    const under = [
      text(theme, 0, em * TITLE_Y, panel.title, { fontSize: em * 1.15, fontWeight: 700 }),
      ...(index === 0 ? shadingKey(theme, chart, width - em * 0.2) : []),
      ...markRules(theme, chart.marks ?? [], x, plot, index === 0),
      ...traces.flatMap((trace) => shading(theme, chart, trace)),
      ...goalMarks(theme, panel, { ...plot, top: goalY, bottom: goalY }, titleEnd + em * 1.2),
    ];
    const over = [
      ...traces.flatMap((trace, rank) => markers(theme, trace, rank, count)),
      ...endLabels(theme, panel, traces, plot, column),
    ];
    const isLast = index === chart.panels.length - 1;
    const bottom = plot.bottom + em * (isLast ? BELOW_PLOTS : BETWEEN_PLOTS);
    return { panel, height: bottom, plot, xAxis, isLast, yAxis, traces, under, over };
  });
}
