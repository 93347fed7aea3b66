import { framed, type Framing } from "./frame";
import { kindOf, type Chart } from "@/lib/charts/kinds";
import { renderPhrase, type ChartTheme } from "@/lib/charts/layout/shape";
import { chartItems } from "@/lib/charts/slides/chart-items";
import type { Slide } from "./slide";

export function chartSlide(
  chart: Chart,
  theme: ChartTheme,
  { notes, ...given }: Omit<Framing, "summary" | "question">,
): Slide {
  const { isBlank, readings } = kindOf(chart);
  const figures = isBlank?.(chart) ? [] : (readings?.(chart, theme) ?? []);
  const framing = {
    ...given,
    summary: renderPhrase(theme, chart.summary),
    question: chart.question,
    notes: [...figures, ...notes],
  };
  return framed(framing, (room) => chartItems(chart, theme, room));
}
