// A panel is a scatter chart of the true values. Its labels and rules are shapes that lie over it.

import { scaleLinear } from "d3-scale";
import type { Series, Unit } from "../description";
import type { Axis } from "../layout/axis";
import { BADGE_ROW, markPlaces, RADIUS } from "../layout/marks";
import { renderPhrase, type Box, type ChartTheme } from "../layout/shape";
import { textWidth } from "../layout/text";
import {
  ChartSheet,
  plotAt,
  scatterSeries,
  scatterXml,
  stepOf,
  unmarked,
  valueAxisXml,
} from "../slides/chart-xml";
import type { NativeChart, Part, Scale, Stroke, Value } from "../slides/chart-xml";
import { COLOURS, words, type Figure, type Item } from "../slides/items";
import type { TimelineChart } from "./chart";
import { drawPanel } from "./draw";
import { stepCount, X_LABEL_Y, xOf, type PanelLayout } from "./layout";
import { bandOf, GOAL_Y, type Trace } from "./traces";

/** One panel, laid out from the top left corner of its box. */
interface PlacedPanel {
  box: Box;
  theme: ChartTheme;
  layout: PanelLayout;
  chart: TimelineChart;
}

export function panelFigure(placed: PlacedPanel): Figure {
  const { box, theme, layout, chart } = placed;
  const alt = `${layout.panel.title} by ${chart.xLabel.toLowerCase()}`;
  const powerpoint = (): Part[] => [
    linesChart(placed, alt),
    ...captions(placed),
    ...names(placed),
    ...turningPoints(placed),
  ];
  return { kind: "figure", box, alt, draw: () => drawPanel(chart, theme, layout), powerpoint };
}

function linesChart(placed: PlacedPanel, alt: string): NativeChart {
  const { box, theme, layout, chart } = placed;
  const { plot, xAxis, yAxis, traces, panel } = layout;
  // PowerPoint has no stepped line, so a step that changes a value has a row before it, and after.
  const rows = Array.from({ length: stepCount(chart) }).flatMap((_, step) => {
    const changed =
      !chart.sloped &&
      step > 0 &&
      panel.series.some(({ values }) => values[step] !== values[step - 1]);
    return (changed ? [step - 1, step] : [step]).map((of) => ({ step, of }));
  });
  const sheet = new ChartSheet();
  const steps = rows.map(({ step }) => xOf(chart, step));
  const xs = sheet.add(chart.xLabel, steps).numbers;
  const lineOf = (name: string, values: Value[], stroke: Stroke): Line => ({
    ...sheet.add(name, values),
    stroke,
  });
  const valuesOf = ({ values }: Series, from = 0, to = Infinity): Value[] =>
    rows.map(({ step, of }) =>
      of < from || step > to || values[step] === null ? null : (values[of] ?? null),
    );

  // The sheet keeps the series' own order, whatever the order of drawing.
  const columns = new Map(
    panel.series.map((one) => [one, sheet.add(renderPhrase(theme, one.label), valuesOf(one))]),
  );
  const paired = runTogether(traces.filter(({ pen }) => pen.weight === "strong"));
  const lines = traces.flatMap(({ series, pen }): Line[] => {
    // Equal lines lie exactly on each other here, and programs differ on which is on top. So a
    // dashed line is wider than the solid one, and a quiet one is too thin to hide either.
    const scale = !paired || pen.weight !== "strong" ? 1 : pen.dash === "solid" ? 0.75 : 1.4;
    const column = columns.get(series);
    return column ? [{ ...column, stroke: { ...pen, width: pen.width * scale } }] : [];
  });
  const bands = (chart.shaded?.spans ?? []).flatMap(({ seat, from, to }) => {
    const trace = traces.find(({ series }) => series.look === seat);
    if (!trace) return [];
    const name = `${chart.shaded?.label}: ${renderPhrase(theme, trace.series.label)}`;
    const values = valuesOf(trace.series, from - chart.xStart, to - chart.xStart);
    return lineOf(name, values, { colour: trace.pen.colour, ...bandOf(theme, trace.pen) });
  });
  const { goal } = panel;
  const plain: Stroke = { colour: theme.softInk, width: 1.5 };
  const goals = goal ? [lineOf(goal.label, Array(rows.length).fill(goal.value), plain)] : [];
  const when = rows.map(({ step, of }) => (of < step ? "before" : "after"));
  if (!chart.sloped) sheet.add(`Before or after the ${chart.xLabel.toLowerCase()}`, when);

  const series = [...goals, ...bands, ...lines].map(({ name, numbers, stroke }, index) =>
    scatterSeries(index, name + unmarked(stroke), xs, numbers),
  );
  const style = { type: { size: theme.em, colour: theme.softInk }, rule: theme.rule };
  const scale = (axis: Axis, unit?: Unit): Scale => ({
    min: axis.domain[0],
    max: axis.domain[1],
    step: stepOf(axis),
    format: unit === "share" ? "0%" : "0",
  });
  return sheet.chart(box, alt, [
    plotAt(plot, box),
    scatterXml(series),
    valueAxisXml(
      { id: 1, side: "b", type: style.type },
      { ...scale(xAxis, chart.xUnit), bare: !layout.numbered },
    ),
    valueAxisXml({ id: 2, side: "l", ...style }, scale(yAxis, panel.unit)),
  ]);
}

/** Whether any two of the lines are equal from one step to the next. */
function runTogether(traces: Trace[]): boolean {
  const lines = traces.map(({ series }) => series.values);
  const equalAt = (a: Value[], b: Value[], step: number): boolean =>
    a[step] === b[step] && (!traces[0]?.sloped || a[step + 1] === b[step + 1]);
  return lines.some((a, index) =>
    lines.slice(index + 1).some((b) => a.slice(1).some((_, step) => equalAt(a, b, step))),
  );
}

type Line = { name: string; numbers: string; stroke: Stroke };

/** The panel's name, and those of its shading, its goal and its axis. */
function captions({ box, theme: { em }, chart, layout }: PlacedPanel): Item[] {
  const { panel, plot, yAxis, numbered } = layout;
  const row = (middle: number): Box => {
    const top = box.top + middle - em * 0.8;
    return {
      left: box.left + plot.left,
      right: box.left + plot.right,
      top,
      bottom: top + em * 1.6,
    };
  };
  const soft = { size: em, colour: COLOURS.soft };
  const head = { ...row(em * 0.8), right: box.right };
  const split = box.left + textWidth(panel.title, em * 1.2) * 1.2 + em * 0.5;
  const shaded = panel === chart.panels[0] && chart.shaded?.spans.length ? chart.shaded : null;
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top]);
  return [
    words(panel.title, { ...head, left: box.left, right: split }, { size: em * 1.2, bold: true }),
    shaded && words(`Shaded: ${shaded.label.toLowerCase()}`, { ...head, left: split }, soft),
    panel.goal && words(panel.goal.label, row(y(panel.goal.value) + em * GOAL_Y), soft),
    numbered &&
      words(chart.xLabel, row(plot.bottom + em * X_LABEL_Y), { ...soft, align: "center" }),
  ].filter((item) => !!item);
}

/** Each line's last value and its name, with a leader from where the line ends. */
function names({ box, theme: { em }, layout: { labels, traces } }: PlacedPanel): Part[] {
  return labels.flatMap(({ look, pen, name, value, end, box: own }): Part[] => {
    const { dx = 0, dy = 0 } = traces.find(({ series }) => series.look === look) ?? {};
    const [top, bottom] = [box.top + own.top, box.top + own.bottom];
    const from = { left: box.left + end.x - dx, top: box.top + end.y - dy };
    const right = box.left + own.left + em * 0.4;
    const style = { size: em, colour: pen.colour, bold: pen.weight === "strong" };
    return [
      { kind: "rule", box: { ...from, right, bottom: (top + bottom) / 2 }, colour: pen.colour },
      words(`${value} ${name}`, { ...box, left: right + 4, top, bottom }, style, em),
    ];
  });
}

/** A dotted rule at each turning point, and its number above the first panel. */
function turningPoints({ box, theme, chart, layout: { plot, xAxis, frame } }: PlacedPanel): Part[] {
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const [top, bottom] = [box.top + plot.top, box.top + plot.bottom];
  const [y, r] = [top - theme.em * BADGE_ROW * 0.7, theme.em * RADIUS];
  return markPlaces(theme, chart.marks ?? [], x, plot).flatMap(({ at, place }, index) => {
    const [left, middle] = [box.left + at, box.left + place];
    const rule: Part = { kind: "rule", box: { left, right: left, top, bottom }, dotted: true };
    const disc = { left: middle - r, right: middle + r, top: y - r, bottom: y + r };
    const number: Part = { kind: "badge", box: disc, text: `${index + 1}`, size: theme.em * 0.85 };
    return frame.top === 0 ? [rule, number] : [rule];
  });
}
