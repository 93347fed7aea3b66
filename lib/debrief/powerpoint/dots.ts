// Each table's dot. No program draws points on lying bars alike, so the dots are a clear chart of
// their own, which lies exactly over the bars' plot.

import type { BarChart } from "@/lib/engine/chart";
import { reading } from "../layout/axis";
import { round, spelt, type Box, type Pen } from "../layout/shape";
import { huddles } from "../layout/spread";
import { widest } from "../layout/text";
import { COLOURS, heightOf, widthOf, words, type Item } from "../slides/slide";
import { axisOf, barsChart, GAP, seriesOf } from "./bars";
import { AXIS_IDS, chartPart, ChartSheet, outline, plotAt, solid, stroked } from "./chart-xml";
import { val, type NativeChart } from "./chart-xml";

const DOT = 12;
/** Room for a typeface that is wider than the estimate. */
const SPARE = 1.2;

function hiddenAxis(id: 1 | 2, [min, max]: [number, number]): string {
  const scaling = val("orientation", "minMax") + val("max", max) + val("min", min);
  return `<c:valAx>${val("axId", id)}<c:scaling>${scaling}</c:scaling>${val("delete", 1)}${val("axPos", id === 1 ? "b" : "l")}${val("crossAx", 3 - id)}${val("crosses", "autoZero")}${val("crossBetween", "midCat")}</c:valAx>`;
}

function dotsChart(
  chart: BarChart,
  dots: { x: number; y: number }[],
  box: Box,
  plot: Box,
): NativeChart {
  const sheet = new ChartSheet();
  const xs = sheet.add(
    chart.valueLabel,
    dots.map(({ x }) => x),
  );
  const ys = sheet.add(
    "Height on the chart",
    dots.map(({ y }) => round(plot.bottom - y)),
  );
  // LibreOffice draws no outline on a marker, so a hollow dot would vanish beyond its bar.
  const face = solid(COLOURS.ink) + outline({ colour: COLOURS.white, width: 1 });
  const xml = chartPart(
    [
      plotAt(plot, box),
      `<c:scatterChart>${val("scatterStyle", "lineMarker")}${val("varyColors", 0)}`,
      `<c:ser>${val("idx", 0)}${val("order", 0)}${xs.name}${stroked(null)}`,
      `<c:marker>${val("symbol", "circle")}${val("size", DOT * 0.75)}<c:spPr>${face}</c:spPr></c:marker>`,
      `<c:xVal>${xs.numbers}</c:xVal><c:yVal>${ys.numbers}</c:yVal>${val("smooth", 0)}</c:ser>`,
      `${AXIS_IDS}</c:scatterChart>`,
      hiddenAxis(1, axisOf(chart).domain),
      hiddenAxis(2, [0, round(heightOf(plot))]),
    ].join(""),
  );
  return { xml, columns: sheet.columns };
}

/** The bars, then the dots; and each bar's reading, which stands clear of them both. */
export function dottedBars(
  chart: BarChart,
  pen: Pen,
  box: Box,
): { layers: NativeChart[]; labels: Item[] } {
  const { em } = pen;
  const all = seriesOf(chart);
  const [top, bottom] = [em * 1.8, heightOf(box) - em * 3.2];
  const row = (bottom - top) / chart.categories.length;
  const lane = row / (all.length + GAP);
  const size = Math.floor(Math.min(em, (row / all.length) * 0.8));
  const bars = chart.categories.flatMap((_, category) =>
    all.map((series, rank) => ({
      text: reading(series, category, chart.unit),
      dots: series.dots?.[category] ?? [],
      bold: chart.series.includes(series),
      middle: top + category * row + lane * (GAP / 2 + rank + 0.5),
    })),
  );
  const names = widest(
    [chart.categoryLabel, ...chart.categories.map((one) => spelt(pen, one))],
    em,
  );
  const left = Math.min(names * SPARE, widthOf(box) * 0.4) + em;
  const right =
    widthOf(box) -
    widest(
      bars.map(({ text }) => text),
      size,
    ) *
      SPARE -
    em;
  const plot = { left, right, top, bottom };

  const [least, most] = axisOf(chart).domain;
  const dots = bars.flatMap(({ dots, middle }) =>
    huddles(dots, ((most - least) * DOT) / widthOf(plot)).flatMap((huddle) => {
      const pitch = Math.min(DOT * 1.15, (lane - DOT / 2) / Math.max(1, huddle.length - 1));
      return huddle.map((x, i) => ({ x, y: middle + (i - (huddle.length - 1) / 2) * pitch }));
    }),
  );
  const beside = (middle: number): Box => ({
    ...box,
    left: box.left + right + em * 0.8,
    top: box.top + middle - size * 0.7,
    bottom: box.top + middle + size * 0.7,
  });
  const head = { ...box, bottom: box.top + em * 1.4 };
  // The bars' own legend has the middle of this row.
  const headingEnd = Math.min(left - em / 3, widthOf(box) * 0.3);
  const heading = { size: em, colour: COLOURS.soft, align: "right" } as const;
  return {
    layers: [barsChart(chart, pen, box, plot), dotsChart(chart, dots, box, plot)],
    labels: [
      words(chart.categoryLabel, { ...head, right: box.left + headingEnd }, heading),
      words("● One table", { ...head, left: box.right - em * 7 }, { size: em, align: "right" }),
      ...bars
        .filter(({ text }) => text !== "")
        .map(({ text, bold, middle }) => words(text, beside(middle), { size, bold })),
    ],
  };
}
