// Each table's dot, and the benchmark. No program draws points on lying bars alike, so these are a
// clear chart of their own, which lies exactly over the bars' plot.

import { reading } from "../layout/axis";
import { renderPhrase, round, type Box, type ChartTheme } from "../layout/shape";
import { fanOut } from "../layout/spread";
import { widest } from "../layout/text";
import {
  ChartSheet,
  outline,
  plotAt,
  scatterSeries,
  scatterXml,
  solid,
  stroked,
  unmarked,
  val,
} from "../slides/chart-xml";
import type { NativeChart, Part } from "../slides/chart-xml";
import { COLOURS, heightOf, widthOf, words } from "../slides/items";
import type { BarChart } from "./chart";
import { hasDots } from "./draw";
import { axisOf, barsChart, GAP } from "./powerpoint";

const DOT = 12;
/** Room for a typeface that is wider than the estimate. */
const SPARE = 1.2;

function hiddenAxis(id: 1 | 2, [min, max]: [number, number]): string {
  const scaling = val("orientation", "minMax") + val("max", max) + val("min", min);
  return `<c:valAx>${val("axId", id)}<c:scaling>${scaling}</c:scaling>${val("delete", 1)}${val("axPos", id === 1 ? "b" : "l")}${val("crossAx", 3 - id)}${val("crosses", "autoZero")}${val("crossBetween", "midCat")}</c:valAx>`;
}

/** A value across, and pixels down. Null breaks a line. */
type Point = { x: number; y: number } | null;

function benchmarkTicks({ benchmark, categories }: BarChart, plot: Box): Point[] {
  const row = heightOf(plot) / categories.length;
  return (benchmark?.values ?? []).flatMap((x, category) =>
    x === null
      ? []
      : [...[0.08, 0.92].map((down) => ({ x, y: plot.top + (category + down) * row })), null],
  );
}

function dotsChart(chart: BarChart, dots: Point[], box: Box, plot: Box): NativeChart {
  const sheet = new ChartSheet();
  // LibreOffice draws no outline on a marker, so a hollow dot would vanish beyond its bar.
  const face = solid(COLOURS.ink) + outline({ colour: COLOURS.white, width: 1 });
  const dotted = `${stroked(null)}<c:marker>${val("symbol", "circle")}${val("size", DOT * 0.75)}<c:spPr>${face}</c:spPr></c:marker>`;
  const ruled = unmarked({ colour: COLOURS.ink, width: 4 });
  const drawn = [
    { name: chart.valueLabel, points: dots, style: dotted },
    { name: chart.benchmark?.label ?? "", points: benchmarkTicks(chart, plot), style: ruled },
  ];
  const series = drawn
    .filter(({ points }) => points.length > 0)
    // LibreOffice forgets a series that comes before a longer one.
    .sort((a, b) => b.points.length - a.points.length)
    .map(({ name, points, style }, index) => {
      const xs = sheet.add(
        name,
        points.map((point) => point && point.x),
      );
      const ys = sheet.add(
        "Height on the chart",
        points.map((point) => point && round(plot.bottom - point.y)),
      );
      return scatterSeries(index, xs.name + style, xs.numbers, ys.numbers);
    });
  const axes = [hiddenAxis(1, axisOf(chart).domain), hiddenAxis(2, [0, round(heightOf(plot))])];
  return sheet.chart(box, "Marks on the bars", [plotAt(plot, box), scatterXml(series), ...axes]);
}

/** The bars, then the dots; and each bar's reading, which stands clear of them both. */
export function dottedBars(chart: BarChart, theme: ChartTheme, box: Box): Part[] {
  const { em } = theme;
  const all = chart.series;
  const [top, bottom] = [em * 1.8, heightOf(box) - em * 3.2];
  const row = (bottom - top) / chart.categories.length;
  const lane = row / (all.length + GAP);
  const size = Math.floor(Math.min(em, (row / all.length) * 0.8));
  const bars = chart.categories.flatMap((_, category) =>
    all.map((series, rank) => ({
      text: reading(series, category, chart.unit),
      dots: series.dots?.[category] ?? [],
      middle: top + category * row + lane * (GAP / 2 + rank + 0.5),
    })),
  );
  const names = widest(
    [chart.categoryLabel, ...chart.categories.map((one) => renderPhrase(theme, one))],
    em,
  );
  const left = Math.min(names * SPARE, widthOf(box) * 0.4) + em;
  const readings = bars.map(({ text }) => text);
  const right = widthOf(box) - widest(readings, size) * SPARE - em;
  const plot = { left, right, top, bottom };

  const [least, most] = axisOf(chart).domain;
  const reach = ((most - least) * DOT) / widthOf(plot);
  const dots = bars.flatMap(({ dots, middle }) =>
    fanOut(dots, reach, DOT * 1.15, lane - DOT / 2).map(([x, down]) => ({ x, y: middle + down })),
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
  const key = [chart.benchmark && `| ${chart.benchmark.label}`, hasDots(chart) && "● One table"];
  return [
    barsChart(chart, theme, box, plot),
    dotsChart(chart, dots, box, plot),
    words(chart.categoryLabel, { ...head, right: box.left + headingEnd }, heading),
    words(
      key.filter(Boolean).join(" · "),
      { ...head, left: box.right - em * 12 },
      { size: em, align: "right" },
    ),
    ...bars
      .filter(({ text }) => text !== "")
      .map(({ text, middle }) => words(text, beside(middle), { size, bold: true })),
  ];
}
