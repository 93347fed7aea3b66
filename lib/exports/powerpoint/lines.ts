// PowerPoint has no stepped line, so a panel is a scatter chart with a point at each corner.

import { scaleLinear } from "d3-scale";
import type { Look } from "@/lib/engine/report/chart";
import type { Axis } from "@/lib/charts/layout/axis";
import { round, renderPhrase } from "@/lib/charts/layout/shape";
import { spread } from "@/lib/charts/layout/spread";
import { shorten } from "@/lib/charts/layout/text";
import { LABEL_GAP, lastReading, LEADER, type Trace } from "@/lib/charts/layout/timeline-marks";
import { widthOf, type Lines } from "../slides/slide";
import { AXIS_IDS, chartPart, ChartSheet, outline, showing, solid, stroked } from "./chart-xml";
import { plotAt, typeset, val, valueAxisXml } from "./chart-xml";
import type { NativeChart, Point, Stroke } from "./chart-xml";

interface Drawn {
  name: string;
  /** In pixels. Null breaks a line. */
  points: Point[];
  stroke: Stroke;
  /** Refers to the column of its true values, if it has one. */
  heading?: string;
  /** The last point gets this look's marker, and the name as its label. */
  labelAs?: Look;
}

/** As near to the seats' own markers as PowerPoint has. */
const SYMBOLS = ["circle", "square", "triangle", "diamond", "plus", "x", "star"];
const OPEN_SYMBOLS = ["plus", "x", "star"];

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** A chart cuts off what leaves its plot, so at an edge the whole bundle of lines moves inward. */
function corners({ layout }: Lines, trace: Trace, from = 0, to = Infinity): Point[] {
  const { plot, traces } = layout;
  const half = Math.max(...traces.map(({ dy }) => Math.abs(dy)));
  const at = (step: number, value: number): Point => ({
    x: Math.max(plot.left, trace.x(step)),
    y: clamp(trace.y(value) - trace.dy, plot.top + half, plot.bottom - half) + trace.dy,
  });
  const { values } = trace.series;
  const last = Math.min(to, values.length - 1);
  return values.flatMap((value, step) => {
    if (step < from || step > last) return [];
    if (value === null) return [null];
    const before = step === from ? null : (values[step - 1] ?? null);
    if (before === null) return [at(step, value)];
    if (before !== value) return [at(step, before), at(step, value)];
    return step === last || values[step + 1] === null ? [at(step, value)] : [];
  });
}

function goalLine({ layout: { panel, plot, yAxis }, theme }: Lines): Drawn[] {
  if (!panel.goal) return [];
  const y = scaleLinear(yAxis.domain, [plot.bottom, plot.top])(panel.goal.value);
  const points = [plot.left, plot.right].map((x) => ({ x, y }));
  const stroke: Stroke = { colour: theme.softInk, width: 1.6, dash: "dash" };
  return [{ name: panel.goal.label, points, stroke }];
}

function shading(item: Lines, trace: Trace): Drawn[] {
  const { theme, chart } = item;
  const { look, label } = trace.series;
  const spans = chart.shaded?.spans.filter(({ seat }) => seat === look) ?? [];
  return spans.map(({ from, to }) => ({
    name: `${chart.shaded?.label}: ${renderPhrase(theme, label)}`,
    points: corners(item, trace, from - chart.xStart, to - chart.xStart),
    stroke: { colour: theme.colour(look), width: theme.em * 0.9, opacity: 0.3 },
  }));
}

/** Each is a short line of its own, from a line's end to a place where its label has room. */
function endLabels(item: Lines, right: number): Drawn[] {
  const { theme, box, layout } = item;
  const ends = layout.traces.flatMap((trace) => {
    const end = corners(item, trace).findLast(Boolean);
    return end ? [{ series: trace.series, end }] : [];
  });
  const wanted = ends.map(({ end }) => end.y);
  const places = spread(wanted, theme.em * LABEL_GAP, layout.plot.top + 1, layout.plot.bottom - 1);
  return ends.map(({ series, end }, index) => {
    const label = `${lastReading(series, layout.panel)}  ${renderPhrase(theme, series.label)}`;
    return {
      // Hard against its number, a cross-shaped marker would read as a plus.
      name: `\u00a0${shorten(label, theme.em, widthOf(box) - right - theme.em * 0.6)}`,
      points: [end, { x: right - 1, y: places[index] ?? end.y }],
      stroke: { colour: theme.colour(series.look), width: 1.4 },
      labelAs: series.look,
    };
  });
}

function labelXml({ theme }: Lines, look: Look): string {
  const colour = theme.colour(look);
  const rank = typeof look === "number" ? look - 1 : Number(look === "second");
  const symbol = SYMBOLS[rank % SYMBOLS.length] ?? "circle";
  const face = OPEN_SYMBOLS.includes(symbol) ? "<a:noFill/>" : solid(colour);
  const marker = `<c:marker>${val("symbol", symbol)}${val("size", 10)}<c:spPr>${face}${outline({ colour, width: 2 })}</c:spPr></c:marker>`;
  const type = typeset({ size: theme.em, colour, bold: true }, 'wrap="none"');
  return [
    `<c:dPt>${val("idx", 1)}${marker}</c:dPt>`,
    `<c:dLbls><c:dLbl>${val("idx", 1)}${type}${val("dLblPos", "r")}${showing("SerName")}</c:dLbl>`,
    `${showing(null)}</c:dLbls>`,
  ].join("");
}

/** LibreOffice forgets every series that comes before a longer one, so the first is drawn out. */
function longestFirst(drawn: Drawn[]): Drawn[] {
  const length = Math.max(...drawn.map(({ points }) => points.length));
  const padded = (points: Point[]): Point[] =>
    Array.from({ length }, (_, index) => points[Math.min(index, points.length - 1)] ?? null);
  return drawn.map((one, index) => (index === 0 ? { ...one, points: padded(one.points) } : one));
}

const stepOf = ({ ticks: [first = 0, second = first + 1] }: Axis): number => second - first;

/**
 * The sheet opens on each line's true values. The points that draw it are moved a little, so that
 * no line hides another, and stand apart in later columns. Gives the reference to each line's name.
 */
function addValues(sheet: ChartSheet, { theme, chart, layout }: Lines): string[] {
  const all = layout.traces.map(({ series }) => series);
  const length = Math.max(0, ...all.map(({ values }) => values.length));
  sheet.add(
    chart.xLabel,
    Array.from({ length }, (_, step) => chart.xStart + step),
  );
  const names = all.map(({ label, values }) => sheet.add(renderPhrase(theme, label), values).name);
  sheet.add("The columns from here on only draw the lines →", []);
  return names;
}

export function linesChart(item: Lines): NativeChart {
  const { box, theme, layout, chart, labelled } = item;
  const { plot, xAxis, yAxis, traces, panel } = layout;
  const right = plot.right + (labelled ? theme.em * LEADER * 0.8 : 0);
  const x = scaleLinear([plot.left, plot.right], xAxis.domain);
  const y = scaleLinear([plot.bottom, plot.top], yAxis.domain);
  const sheet = new ChartSheet();
  const headings = addValues(sheet, item);
  const drawn: Drawn[] = [
    ...goalLine(item),
    ...(labelled ? traces.flatMap((trace) => shading(item, trace)) : []),
    ...traces.map((trace, index) => ({
      name: renderPhrase(theme, trace.series.label),
      heading: headings[index],
      points: corners(item, trace),
      stroke: {
        colour: theme.colour(trace.series.look),
        width: trace.stroke,
        dash: trace.dash,
      },
    })),
    ...(labelled ? endLabels(item, right) : []),
  ];

  const series = longestFirst(drawn).map(({ name, points, stroke, labelAs, heading }, index) => {
    const xs = sheet.add(
      `${chart.xLabel} (drawing)`,
      points.map((point) => point && round(x(point.x))),
    );
    const ys = sheet.add(
      heading ? `${name} (drawing)` : name,
      points.map((point) => point && round(y(point.y))),
    );
    return [
      `<c:ser>${val("idx", index)}${val("order", index)}${heading ?? ys.name}${stroked(stroke)}`,
      `<c:marker>${val("symbol", "none")}</c:marker>`,
      labelAs === undefined ? "" : labelXml(item, labelAs),
      `<c:xVal>${xs.numbers}</c:xVal><c:yVal>${ys.numbers}</c:yVal>${val("smooth", 0)}</c:ser>`,
    ].join("");
  });

  const style = { type: { size: theme.em, colour: theme.softInk }, rule: theme.rule };
  const [first, last] = xAxis.domain;
  const xml = chartPart(
    [
      plotAt({ ...plot, right }, box),
      `<c:scatterChart>${val("scatterStyle", "lineMarker")}${val("varyColors", 0)}`,
      `${series.join("")}${AXIS_IDS}</c:scatterChart>`,
      valueAxisXml(
        { id: 1, side: "b", ...style },
        // The axis runs on under the labels' leaders, but numbers no turn that was not played.
        {
          min: first,
          max: round(x(right)),
          step: stepOf(xAxis),
          format: `[>${last}]"";0`,
          numbered: layout.isLast,
          between: false,
        },
      ),
      valueAxisXml(
        { id: 2, side: "l", ...style },
        {
          min: yAxis.domain[0],
          max: yAxis.domain[1],
          step: stepOf(yAxis),
          format: panel.unit === "share" ? "0%" : "0",
          numbered: true,
          between: false,
        },
      ),
    ].join(""),
  );
  return { xml, columns: sheet.columns };
}
