import type { Phrase } from "@/lib/engine/phrase";
import type { Described, Series, Unit } from "../description";
import { swatchBox, type ChartKind } from "../kind";
import { hasValue, reading } from "../layout/axis";
import { dot, marker, rect, renderPhrase } from "../layout/shape";
import { drawBars, hasDots } from "./draw";

/** One group of bars a category. */
export interface BarChart extends Described {
  kind: "bars";
  categoryLabel: string;
  valueLabel: string;
  unit: Unit;
  categories: Phrase[];
  series: Series[];
  stacked: boolean;
  /** What to compare each category with, such as chance. */
  benchmark?: { label: string; values: (number | null)[] };
}

export const BARS: ChartKind<BarChart> = {
  draw: drawBars,
  isBlank: ({ series }) => !series.some(hasValue),
  // A few bars leave room for larger type.
  zoom: ({ categories, series, stacked }) =>
    categories.length * (stacked ? 1 : series.length) <= 4 ? 1.25 : 1,
  key(chart, theme) {
    const bars = (chart.series.length > 1 ? chart.series : []).map(({ look, label }) => ({
      swatch: [
        rect(swatchBox(theme), { fill: theme.colour(look) }),
        marker(theme, 0, 0, look, { fill: theme.ground, stroke: "none" }),
      ],
      label: renderPhrase(theme, label),
    }));
    return hasDots(chart) ? [...bars, { swatch: [dot(theme, 0, 0)], label: "One table" }] : bars;
  },
  readings(chart, theme) {
    const readings = (series: Series): string[] =>
      chart.categories.flatMap((category, index) => {
        const value = reading(series, index, chart.unit);
        const name = renderPhrase(theme, category).replace(/^\d+$/, `${chart.categoryLabel} $&`);
        return value ? [`${name}, ${value}`] : [];
      });
    const benchmark = chart.benchmark ? [{ ...chart.benchmark, look: "neutral" as const }] : [];
    const nameOf = (series: Series): string =>
      chart.series.length === 1 && series === chart.series[0]
        ? chart.valueLabel
        : renderPhrase(theme, series.label);
    return [...chart.series, ...benchmark].map(
      (series) => `${nameOf(series)}. ${readings(series).join("; ")}.`,
    );
  },
};
