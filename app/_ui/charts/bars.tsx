import type { ReactNode } from "react";
import { formatValue, reading } from "@/lib/charts/layout/axis";
import { renderPhrase, type ChartTheme } from "@/lib/charts/layout/shape";
import { drawBars } from "@/lib/charts/picture/plots";
import type { BarChart, Series } from "@/lib/engine/report/chart";
import { Spot } from "./cue-link";
import { Shapes } from "./shapes";

interface BarsProps {
  chart: BarChart;
  theme: ChartTheme;
  width: number;
}

export function Bars({ chart, theme, width }: BarsProps): ReactNode {
  const { shapes, height, bars } = drawBars(chart, theme, width, theme.em * 25);
  const { categories, benchmark, unit } = chart;
  const labelOf = (series: Series, category: number): string => {
    const par = benchmark?.values[category] ?? null;
    const parts = [
      categories[category],
      `${series.label}: ${reading(series, category, unit)}`,
      par !== null && `${benchmark?.label}: ${formatValue(par, unit)}`,
    ];
    return renderPhrase(theme, parts.filter(Boolean).join(" · "));
  };
  return (
    <svg role="group" aria-label={chart.title} width={width} height={height} overflow="visible">
      <Shapes shapes={shapes} />
      {bars.map(({ box, series, category }, index) => (
        <Spot
          key={index}
          box={box}
          label={labelOf(series, category)}
          cue={series.cues?.[category]}
        />
      ))}
    </svg>
  );
}
