// A panel is a scatter chart of the true values. Its labels and rules are shapes that lie over it.

import { scaleLinear } from "d3-scale";
import type { Series } from "../description";
import { formatValue, type Axis } from "../layout/axis";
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
import { stepCount, type PanelLayout } from "./layout";
import { lastReading, LEADER, lineEnds } from "./traces";

/** One panel, laid out from the top left corner of its box. */
interface PlacedPanel {
  box: Box;
  theme: ChartTheme;
  layout: PanelLayout;
  chart: TimelineChart;
}

/** A thumbnail is not `labelled`: it has no heading, no shading and no names. */
export function panelFigure(placed: PlacedPanel, labelled: boolean): Figure {
  const { box, theme, layout, chart } = placed;
  const alt = `${layout.panel.title} by ${chart.xLabel.toLowerCase()}`;
  const powerpoint = (): Part[] => [
    linesChart(placed, alt, labelled),
    ...(labelled ? [...panelHeading(placed), ...names(placed)] : []),
    ...turningPoints(placed),
  ];
  return { kind: "figure", box, alt, draw: () => drawPanel(theme, layout), powerpoint };
}

function linesChart(placed: PlacedPanel, alt: string, labelled: boolean): NativeChart {
  const { box, theme, layout, chart } = placed;
  const { plot, xAxis, yAxis, traces, panel } = layout;
  // PowerPoint has no stepped line, so a step that changes a value has a row before it, and after.
  const rows = Array.from({ length: stepCount(chart) }).flatMap((_, step) => {
    const changed =
      step > 0 && panel.series.some(({ values }) => values[step] !== values[step - 1]);
    return (changed ? [step - 1, step] : [step]).map((of) => ({ step, of }));
  });
  const sheet = new ChartSheet();
  const steps = rows.map(({ step }) => chart.xStart + step);
  const xs = sheet.add(chart.xLabel, steps).numbers;
  const lineOf = (name: string, values: Value[], stroke: Stroke): Line => ({
    ...sheet.add(name, values),
    stroke,
  });
  const valuesOf = ({ values }: Series, from = 0, to = Infinity): Value[] =>
    rows.map(({ step, of }) =>
      of < from || step > to || values[step] === null ? null : (values[of] ?? null),
    );

  const lines = traces.map(({ series, stroke, dash }) => {
    // Of two lines the dashed one is wider, since LibreOffice draws it under the other.
    const width = stroke * (traces.length !== 2 ? 1 : dash === "solid" ? 0.8 : 1.7);
    const colour = theme.colour(series.look);
    return lineOf(renderPhrase(theme, series.label), valuesOf(series), { colour, width, dash });
  });
  const bands = ((labelled && chart.shaded?.spans) || []).flatMap(({ seat, from, to }) => {
    const series = panel.series.find(({ look }) => look === seat);
    if (!series) return [];
    const name = `${chart.shaded?.label}: ${renderPhrase(theme, series.label)}`;
    const values = valuesOf(series, from - chart.xStart, to - chart.xStart);
    return lineOf(name, values, {
      colour: theme.colour(seat),
      width: theme.em * 0.9,
      opacity: 0.3,
    });
  });
  const { goal } = panel;
  const dashed: Stroke = { colour: theme.softInk, width: 1.6, dash: "dash" };
  const goals = goal ? [lineOf(goal.label, Array(rows.length).fill(goal.value), dashed)] : [];
  const when = rows.map(({ step, of }) => (of < step ? "before" : "after"));
  sheet.add(`Before or after the ${chart.xLabel.toLowerCase()}`, when);

  // Where values are equal, dashes show over a solid line, which would hide them if it came last.
  const isSolid = ({ stroke }: Line): number => Number(stroke.dash === "solid");
  const series = [...goals, ...bands, ...lines.toSorted((a, b) => isSolid(b) - isSolid(a))].map(
    ({ name, numbers, stroke }, index) =>
      scatterSeries(index, name + unmarked(stroke), xs, numbers),
  );
  const style = { type: { size: theme.em, colour: theme.softInk }, rule: theme.rule };
  const scale = (axis: Axis, format: string): Scale => ({
    min: axis.domain[0],
    max: axis.domain[1],
    step: stepOf(axis),
    format,
  });
  return sheet.chart(box, alt, [
    plotAt(plot, box),
    scatterXml(series),
    valueAxisXml({ id: 1, side: "b", ...style }, { ...scale(xAxis, "0"), bare: !layout.isLast }),
    valueAxisXml({ id: 2, side: "l", ...style }, scale(yAxis, panel.unit === "share" ? "0%" : "0")),
  ]);
}

type Line = { name: string; numbers: string; stroke: Stroke };

/** The panel's name, and what its dashes and its shading mean. */
function panelHeading({ box, theme, chart, layout: { panel } }: PlacedPanel): Item[] {
  const { goal, unit, title } = panel;
  const shaded = panel === chart.panels[0] && chart.shaded?.spans.length ? chart.shaded : null;
  const key = [
    ...(goal ? [`– – ${goal.label} (${formatValue(goal.value, unit)})`] : []),
    ...(shaded ? [`Shaded: ${shaded.label.toLowerCase()}`] : []),
  ].join(" · ");
  const row = { ...box, bottom: box.top + theme.em * 1.6 };
  const split = box.left + textWidth(title, theme.em * 1.15) * 1.2 + theme.em * 0.5;
  return [
    words(title, { ...row, right: split }, { size: theme.em * 1.15, bold: true }),
    ...(key ? [words(key, { ...row, left: split }, { size: theme.em, colour: COLOURS.soft })] : []),
  ];
}

/** Each line's last value and its name, with a leader from where the line ends. */
function names({ box, theme, layout: { plot, panel, traces } }: PlacedPanel): Part[] {
  const { em } = theme;
  const right = box.left + plot.right + em * LEADER * 0.8;
  return lineEnds(theme, traces, plot).flatMap(({ trace: { series, dx, dy }, end, y }): Part[] => {
    const colour = theme.colour(series.look);
    const label = `${lastReading(series, panel)} ${renderPhrase(theme, series.label)}`;
    const [left, top, at] = [box.left + end.x - dx, box.top + end.y - dy, box.top + y];
    const row = { ...box, left: right + 4, top: at - em * 0.65, bottom: at + em * 0.65 };
    return [
      { kind: "rule", box: { left, top, right, bottom: at }, colour },
      words(label, row, { size: em, colour, bold: true }),
    ];
  });
}

/** A dotted rule at each turning point, and its number above the first panel. */
function turningPoints({ box, theme, chart, layout: { plot, xAxis, panel } }: PlacedPanel): Part[] {
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const [top, bottom] = [box.top + plot.top, box.top + plot.bottom];
  const [y, r] = [top - theme.em * BADGE_ROW * 0.7, theme.em * RADIUS];
  return markPlaces(theme, chart.marks ?? [], x, plot).flatMap(({ at, place }, index) => {
    const [left, middle] = [box.left + at, box.left + place];
    const rule: Part = { kind: "rule", box: { left, right: left, top, bottom }, dotted: true };
    const disc = { left: middle - r, right: middle + r, top: y - r, bottom: y + r };
    const number: Part = { kind: "badge", box: disc, text: `${index + 1}`, size: theme.em * 0.8 };
    return panel === chart.panels[0] ? [rule, number] : [rule];
  });
}
