import { scaleLinear } from "d3-scale";
import { stepAxis, valueAxis, type Axis } from "../layout/axis";
import { drawLabels, labelHeight, labelRoom, placeLabels } from "../layout/end-labels";
import type { EndLabel, NamedLine } from "../layout/end-labels";
import { BADGE_ROW, markRules } from "../layout/marks";
import { inDrawingOrder, penFor, strongAmong } from "../layout/pen";
import { renderPhrase, text, type Box, type ChartTheme, type Shape } from "../layout/shape";
import type { Panel, TimelineChart } from "./chart";
import { endOf, gapTint, goalMarks, lastReading, markers, shading, shadingKey } from "./traces";
import { TITLE_Y, tracePath, type Trace } from "./traces";

export interface PanelLayout {
  panel: Panel;
  /** Its place in the chart. All else is measured from this box's top left corner. */
  frame: Box;
  plot: Box;
  xAxis: Axis;
  /** Of panels that lie one above another, only the last numbers and names the shared axis. */
  numbered: boolean;
  yAxis: Axis;
  /** In the order of drawing. */
  traces: Trace[];
  labels: EndLabel[];
  /** To draw before the lines: the title, the goal and the shading. */
  under: Shape[];
  /** To draw after them: markers and labels. */
  over: Shape[];
}

// In ems.
const ABOVE_PLOT = 2.4;
const BETWEEN_PLOTS = 1;
const BELOW_PLOT = 3.2;
const GUTTER = 1.2;
const NARROWEST_PANEL = 18;
export const X_LABEL_Y = 2.5;

export function stepCount(chart: TimelineChart): number {
  const lengths = chart.panels.flatMap(({ series }) => series.map(({ values }) => values.length));
  return Math.max(1, ...lengths);
}

/** Where a value lies on the shared axis. Steps count from 0. */
export const xOf = (chart: TimelineChart, step: number): number =>
  chart.xUnit === "share" ? step / (stepCount(chart) - 1) : chart.xStart + step;

/** Panels with the same goal will be compared by eye, so they share a scale. */
function valuesOnScaleOf(panel: Panel, { panels }: TimelineChart): (number | null)[] {
  const { goal } = panel;
  const alike = goal ? panels.filter((other) => other.goal?.value === goal.value) : [panel];
  return [goal?.value ?? null, ...alike.flatMap(({ series }) => series.flatMap((s) => s.values))];
}

/**
 * Panels stand side by side where there is room, and else one above another. `height` is what all
 * would like to share; a panel takes more if its labels need it.
 */
export function layOutTimeline(
  chart: TimelineChart,
  theme: ChartTheme,
  width: number,
  height: number,
): PanelLayout[] {
  const { em } = theme;
  const { length } = chart.panels;
  const abreast = width / length >= em * NARROWEST_PANEL;
  const pitch = abreast ? (width + em * GUTTER) / length : 0;
  const own = Math.floor(abreast ? pitch - em * GUTTER : width);
  const rows = abreast ? 1 : length;

  const named = chart.panels.flatMap((panel) =>
    panel.series.map((s) => ({ name: renderPhrase(theme, s.label), value: lastReading(s, panel) })),
  );
  const left = em * (chart.panels.some((panel) => panel.unit === "share") ? 3.4 : 2.2);
  const right = own - labelRoom(theme, named, Math.max(em * 5.4, own * 0.22));
  const badgeRow = chart.marks?.length ? em * BADGE_ROW : 0;
  const share =
    (height - badgeRow - em * (BELOW_PLOT - BETWEEN_PLOTS)) / rows -
    em * (ABOVE_PLOT + BETWEEN_PLOTS);
  const lines = Math.max(...chart.panels.map(({ series }) => series.length));
  const plotHeight = Math.floor(Math.max(share, em * 7, labelHeight(theme) * lines));

  let bottom = 0;
  return chart.panels.map((panel, index) => {
    const [badged, numbered] = [abreast || index === 0, abreast || index === length - 1];
    const top = em * ABOVE_PLOT + (badged ? badgeRow : 0);
    const plot = { left, right, top, bottom: top + plotHeight };
    const start = { left: index * pitch, top: abreast ? 0 : bottom };
    bottom = start.top + plot.bottom + em * (numbered ? BELOW_PLOT : BETWEEN_PLOTS);
    const frame = { ...start, right: start.left + own, bottom };
    return fillPanel(chart, theme, { panel, frame, plot, numbered }, badged);
  });
}

function fillPanel(
  chart: TimelineChart,
  theme: ChartTheme,
  placed: Pick<PanelLayout, "panel" | "frame" | "plot" | "numbered">,
  badged: boolean,
): PanelLayout {
  const { em } = theme;
  const { panel, frame, plot, numbered } = placed;
  const ticks = (plot.right - plot.left) / (em * 3);
  const xAxis =
    chart.xUnit === "share"
      ? valueAxis([], "share", ticks * 0.8)
      : stepAxis(chart.xStart, xOf(chart, stepCount(chart) - 1), ticks);
  const yAxis = valueAxis(
    valuesOnScaleOf(panel, chart),
    panel.unit,
    (plot.bottom - plot.top) / (em * 1.5),
  );
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  const traces = tracesOf(chart, panel, theme, (step) => x(xOf(chart, step)), y);

  const width = frame.right - frame.left;
  const named = traces.flatMap((trace): NamedLine[] => {
    const { series, pen } = trace;
    const [name, value] = [renderPhrase(theme, series.label), lastReading(series, panel)];
    const end = endOf(trace);
    return end ? [{ look: series.look, pen, name, value, end, path: tracePath(trace) }] : [];
  });
  const labels = placeLabels(theme, named, plot, width);
  const goalY = y(panel.goal?.value ?? 0);
  const soft = { fill: theme.softInk, textAnchor: "middle" };
  const under = [
    text(theme, 0, em * TITLE_Y, panel.title, { fontSize: em * 1.2, fontWeight: 700 }),
    ...(panel === chart.panels[0] ? shadingKey(theme, chart, plot.right) : []),
    ...markRules(theme, chart.marks ?? [], x, plot, badged),
    ...traces.flatMap((trace) => shading(theme, chart, trace)),
    ...gapTint(panel, traces),
    ...goalMarks(theme, panel, { ...plot, top: goalY, bottom: goalY }),
    ...(numbered
      ? [
          text(
            theme,
            (plot.left + plot.right) / 2,
            plot.bottom + em * X_LABEL_Y,
            chart.xLabel,
            soft,
          ),
        ]
      : []),
  ];
  const over = [
    ...traces.flatMap((trace, rank) => markers(theme, trace, rank, traces.length)),
    ...drawLabels(theme, labels, plot),
  ];
  return { ...placed, xAxis, yAxis, traces: inDrawingOrder(traces), labels, under, over };
}

function tracesOf(
  { focus, sloped = false }: TimelineChart,
  { series, unit }: Panel,
  theme: ChartTheme,
  x: Trace["x"],
  y: Trace["y"],
): Trace[] {
  const looks = series.map(({ look }) => look);
  const strong = strongAmong(looks, focus);
  // A bundle of lines stays well within one whole number, so that its value is not in doubt.
  const room = (y(0) - y(unit === "share" ? 0.1 : 1)) * 0.5;
  return series.map((one): Trace => {
    const pen = penFor(theme, one.look, strong);
    const bundle = pen.weight === "strong" ? strong : looks;
    const shift = sloped ? 0 : Math.min(pen.width * 1.3, room / Math.max(1, bundle.length - 1));
    const dy = (bundle.indexOf(one.look) - (bundle.length - 1) / 2) * shift;
    const dx = dy * Math.min(1, ((x(1) - x(0)) * 0.6) / (bundle.length * shift || 1));
    return { series: one, pen, sloped, dx, dy, x: (i) => x(i) + dx, y: (value) => y(value) + dy };
  });
}
