import type { Series, Unit } from "../description";
import { formatValue, reading } from "../layout/axis";
import { renderPhrase, type Box, type ChartTheme } from "../layout/shape";
import { widest } from "../layout/text";
import {
  AXIS_IDS,
  categoryAxisXml,
  ChartSheet,
  numberFormat,
  outline,
  richText,
  SHOW_VALUE,
  solid,
  stepOf,
  typeset,
  val,
  valueAxisXml,
} from "../slides/chart-xml";
import type { NativeChart } from "../slides/chart-xml";
import { COLOURS, heightOf, tint, widthOf } from "../slides/items";
import type { BarChart } from "./chart";
import { barsAxis } from "./draw";

/** The space between groups of bars, in bars. */
const GAP = 0.5;
/** The share of the axis that a label within a bar needs. */
const LABELLED_PART = 0.05;
const FORMATS: Record<Unit, string> = { count: "General;−General", share: "0%" };

interface Fit {
  upright: boolean;
  /** The size of a bar's own label. */
  size: number;
}

/** Bars stand or lie, whichever leaves their labels larger. */
function fit(chart: BarChart, theme: ChartTheme, box: Box): Fit {
  const { series } = chart;
  const lanes = (chart.stacked ? 1 : series.length) + GAP;
  const groups = chart.categories.length;
  const lying = Math.min(theme.em, ((heightOf(box) - theme.em * 5) / groups / lanes) * 0.95);
  const group = (widthOf(box) - theme.em * 5) / groups;
  const labels = series.flatMap(({ counts }) => (chart.stacked ? [] : (counts ?? [])));
  const names = chart.categories.flatMap((category) => renderPhrase(theme, category).split(" "));
  const standing = Math.min(
    theme.em,
    (group * 0.85) / (lanes - GAP) / widest(["100%", ...labels], 1),
    group / widest(names, 1),
  );
  const upright = standing > lying;
  return { upright, size: Math.max(9, upright ? standing : lying) };
}

/** A share's label gives the counts behind it, which a number format cannot. */
function labelsBeside(series: Series, unit: Unit, { upright, size }: Fit): string {
  const type = { size, bold: true };
  const place = val("dLblPos", "outEnd") + SHOW_VALUE;
  const own = (series.counts ?? []).map((counts, index) => {
    const value = series.values[index] ?? null;
    if (value === null) return "";
    const lines = upright ? [formatValue(value, unit), counts] : [reading(series, index, unit)];
    return `<c:dLbl>${val("idx", index)}${richText(lines, type, 'wrap="none"')}${place}</c:dLbl>`;
  });
  return `<c:dLbls>${own.join("")}${numberFormat(FORMATS[unit])}${typeset(type)}${place}</c:dLbls>`;
}

/** A part that is less than `least` has no room for its label. */
function labelsWithin(
  series: Series,
  unit: Unit,
  { size }: Fit,
  least: number,
  pale: boolean,
): string {
  const dropped = series.values.map((value, index) =>
    Math.abs(value ?? 0) < least ? `<c:dLbl>${val("idx", index)}${val("delete", 1)}</c:dLbl>` : "",
  );
  const type = typeset({ size, bold: true, colour: pale ? COLOURS.ink : COLOURS.white });
  return `<c:dLbls>${dropped.join("")}${numberFormat(FORMATS[unit])}${type}${val("dLblPos", "ctr")}${SHOW_VALUE}</c:dLbls>`;
}

export function barsChart(chart: BarChart, theme: ChartTheme, box: Box): NativeChart {
  const { stacked, unit, series: all } = chart;
  const fitting = fit(chart, theme, box);
  const { upright } = fitting;
  const axis = barsAxis(chart, 6);
  const [min, top] = axis.domain;

  const sheet = new ChartSheet();
  const categories = sheet.add(
    chart.categoryLabel,
    chart.categories.map((one) => renderPhrase(theme, one)),
  );
  const series = all.map((one, index) => {
    const column = sheet.add(renderPhrase(theme, one.label), one.values);
    // Every other series is pale, which is all that tells them apart in grey.
    const pale = index % 2 === 1;
    const colour = tint(theme.colour(one.look), pale ? 0.3 : 1);
    const labels = stacked
      ? labelsWithin(one, unit, fitting, (top - min) * LABELLED_PART, pale)
      : labelsBeside(one, unit, fitting);
    return [
      `<c:ser>${val("idx", index)}${val("order", index)}${column.name}`,
      `<c:spPr>${solid(colour)}${outline({ colour: theme.ground, width: 1 })}</c:spPr>`,
      val("invertIfNegative", 0),
      labels,
      `<c:cat>${categories.texts}</c:cat><c:val>${column.numbers}</c:val></c:ser>`,
    ].join("");
  });

  const step = stepOf(axis);
  // The longest bar's label needs room beyond it.
  const max = stacked ? top : top + step * (upright ? 0.7 : 0.95);
  const style = { rule: theme.rule, type: { size: Math.min(theme.em, fitting.size * 1.3) } };
  const plotArea = [
    "<c:layout/>",
    `<c:barChart>${val("barDir", upright ? "col" : "bar")}`,
    `${val("grouping", stacked ? "stacked" : "clustered")}${val("varyColors", 0)}${series.join("")}`,
    `${val("gapWidth", GAP * 100)}${val("overlap", stacked ? 100 : 0)}${AXIS_IDS}</c:barChart>`,
    categoryAxisXml({
      id: 1,
      side: upright ? "b" : "l",
      title: chart.categoryLabel,
      ...style,
    }),
    valueAxisXml(
      {
        id: 2,
        side: upright ? "l" : "b",
        title: chart.valueLabel,
        rule: theme.rule,
        type: { size: theme.em * 0.85, colour: theme.softInk },
      },
      { min, max, step, format: FORMATS[unit], between: true, farSide: !upright },
    ),
  ];
  const legend = `<c:legend>${val("legendPos", "t")}${val("overlay", 0)}${typeset({ size: theme.em })}</c:legend>`;
  return sheet.chart(box, chart.title, plotArea, all.length > 1 ? legend : "");
}
