import type { Chart, Series, TimelineChart, Unit } from "@/lib/engine/report/chart";
import { reading } from "@/lib/charts/layout/axis";
import { isBlank, NOTHING_YET } from "@/lib/charts/layout/blank";
import { renderPhrase, type Box, type ChartTheme } from "@/lib/charts/layout/shape";
import { layOutTimeline } from "@/lib/charts/layout/timeline";
import { lastReading } from "@/lib/charts/layout/timeline-marks";
import { framed, type Framing } from "./frame";
import { COLOURS, heightOf, widthOf, words, type Item, type Slide } from "./slide";

const SMALLEST_LABEL = 4;

/** Calls `make` with the largest type size, up to the theme's own, whose result fits the height. */
export function fitted<Made extends { height: number }>(
  theme: ChartTheme,
  room: number,
  make: (theme: ChartTheme) => Made,
): Made {
  for (let { em } = theme; ; em--) {
    const made = make({ ...theme, em });
    if (made.height <= room + 0.5 || em <= SMALLEST_LABEL) return made;
  }
}

function stackedPanels(chart: TimelineChart, paper: ChartTheme, box: Box): Item[] {
  const { theme, layouts } = fitted(paper, heightOf(box), (theme) => {
    const layouts = layOutTimeline(chart, theme, widthOf(box), heightOf(box) - theme.em);
    return { theme, layouts, height: layouts.reduce((sum, { height }) => sum + height, theme.em) };
  });
  let bottom = box.top;
  return layouts.flatMap((layout): Item[] => {
    const own = { ...box, top: bottom, bottom: (bottom += layout.height) };
    const [left, right] = [box.left + layout.plot.left, box.left + layout.plot.right];
    const under = { left, right, top: bottom - theme.em * 0.3, bottom: bottom + theme.em };
    const style = { size: theme.em, colour: COLOURS.soft, align: "center" } as const;
    return [
      { kind: "lines", box: own, theme, layout, chart, labelled: true },
      ...(layout.isLast ? [words(chart.xLabel, under, style)] : []),
    ];
  });
}

/** Three panels in one column would need small type, so the first then has a column to itself. */
function timeline(chart: TimelineChart, theme: ChartTheme, box: Box): Item[] {
  if (chart.panels.length <= 2) return stackedPanels(chart, theme, box);
  const middle = (box.left + box.right) / 2;
  const [first, rest] = [chart.panels.slice(0, 1), chart.panels.slice(1)];
  const right = stackedPanels({ ...chart, panels: rest }, theme, { ...box, left: middle + 16 });
  const sameSize = right.find((item) => item.kind === "lines")?.theme ?? theme;
  const left = stackedPanels({ ...chart, panels: first }, sameSize, { ...box, right: middle - 16 });
  return [...left, ...right];
}

function content(chart: Chart, theme: ChartTheme, box: Box): Item[] {
  if (isBlank(chart)) {
    return [words(NOTHING_YET, box, { size: 24, colour: COLOURS.soft, align: "center" })];
  }
  return chart.kind === "timeline"
    ? timeline(chart, theme, box)
    : [{ kind: "figure", box, theme, chart }];
}

/** The numbers, so that a speaker need not read them off the wall. */
function figuresOf(chart: Chart, theme: ChartTheme): string[] {
  if (chart.kind === "timeline") {
    return chart.panels.map((panel) => {
      const last = panel.series.map(
        (one) => `${renderPhrase(theme, one.label)} ${lastReading(one, panel)}`,
      );
      return `${panel.title}, as last drawn: ${last.join(", ")}.`;
    });
  }
  if (chart.kind !== "bars") return [];
  const readings = (series: Series, unit: Unit): string[] =>
    chart.categories.flatMap((category, index) => {
      const value = reading(series, index, unit);
      const name = renderPhrase(theme, category).replace(/^\d+$/, `${chart.categoryLabel} $&`);
      return value ? [`${name}, ${value}`] : [];
    });
  const benchmark = chart.benchmark ? [{ ...chart.benchmark, look: "neutral" as const }] : [];
  const nameOf = (series: Series): string =>
    chart.series.length === 1 && series === chart.series[0]
      ? chart.valueLabel
      : renderPhrase(theme, series.label);
  return [...chart.series, ...benchmark].map(
    (series) => `${nameOf(series)}. ${readings(series, chart.unit).join("; ")}.`,
  );
}

export function chartSlide(
  chart: Chart,
  theme: ChartTheme,
  { notes, ...given }: Omit<Framing, "summary" | "question">,
): Slide {
  const framing = {
    ...given,
    summary: renderPhrase(theme, chart.summary),
    question: chart.question,
    notes: [...(isBlank(chart) ? [] : figuresOf(chart, theme)), ...notes],
  };
  return framed(framing, (room) => content(chart, theme, room));
}
