import type { Chart, Series, TimelineChart, Unit } from "@/lib/engine/report/chart";
import { reading } from "@/lib/charts/layout/axis";
import { isBlank, NOTHING_YET } from "@/lib/charts/layout/blank";
import { spelt, type Box, type Pen } from "@/lib/charts/layout/shape";
import { layOutTimeline } from "@/lib/charts/layout/timeline";
import { lastReading } from "@/lib/charts/layout/timeline-marks";
import { framed, type Framing } from "./frame";
import { COLOURS, heightOf, widthOf, words, type Item, type Slide } from "./slide";

const SMALLEST_LABEL = 4;

/** What `make` gives with the largest type, up to the pen's own, that is no taller than the room. */
export function fitted<Made extends { height: number }>(
  pen: Pen,
  room: number,
  make: (pen: Pen) => Made,
): Made {
  for (let { em } = pen; ; em--) {
    const made = make({ ...pen, em });
    if (made.height <= room + 0.5 || em <= SMALLEST_LABEL) return made;
  }
}

function stackedPanels(chart: TimelineChart, paper: Pen, box: Box): Item[] {
  const { pen, layouts } = fitted(paper, heightOf(box), (pen) => {
    const layouts = layOutTimeline(chart, pen, widthOf(box), heightOf(box) - pen.em);
    return { pen, layouts, height: layouts.reduce((sum, { height }) => sum + height, pen.em) };
  });
  let bottom = box.top;
  return layouts.flatMap((layout): Item[] => {
    const own = { ...box, top: bottom, bottom: (bottom += layout.height) };
    const [left, right] = [box.left + layout.plot.left, box.left + layout.plot.right];
    const under = { left, right, top: bottom - pen.em * 0.3, bottom: bottom + pen.em };
    const style = { size: pen.em, colour: COLOURS.soft, align: "center" } as const;
    return [
      { kind: "lines", box: own, pen, layout, chart, labelled: true },
      ...(layout.isLast ? [words(chart.xLabel, under, style)] : []),
    ];
  });
}

/** Three panels in one column would need small type, so the first then has a column to itself. */
function timeline(chart: TimelineChart, pen: Pen, box: Box): Item[] {
  if (chart.panels.length <= 2) return stackedPanels(chart, pen, box);
  const middle = (box.left + box.right) / 2;
  const [first, rest] = [chart.panels.slice(0, 1), chart.panels.slice(1)];
  const right = stackedPanels({ ...chart, panels: rest }, pen, { ...box, left: middle + 16 });
  const sameSize = right.find((item) => item.kind === "lines")?.pen ?? pen;
  const left = stackedPanels({ ...chart, panels: first }, sameSize, { ...box, right: middle - 16 });
  return [...left, ...right];
}

function content(chart: Chart, pen: Pen, box: Box): Item[] {
  if (isBlank(chart)) {
    return [words(NOTHING_YET, box, { size: 24, colour: COLOURS.soft, align: "center" })];
  }
  return chart.kind === "timeline"
    ? timeline(chart, pen, box)
    : [{ kind: "figure", box, pen, chart }];
}

/** The numbers, so that a speaker need not read them off the wall. */
function figuresOf(chart: Chart, pen: Pen): string[] {
  if (chart.kind === "timeline") {
    return chart.panels.map((panel) => {
      const last = panel.series.map((one) => `${spelt(pen, one.label)} ${lastReading(one, panel)}`);
      return `${panel.title}, as last drawn: ${last.join(", ")}.`;
    });
  }
  if (chart.kind !== "bars") return [];
  const readings = (series: Series, unit: Unit): string[] =>
    chart.categories.flatMap((category, index) => {
      const value = reading(series, index, unit);
      const name = spelt(pen, category).replace(/^\d+$/, `${chart.categoryLabel} $&`);
      return value ? [`${name}, ${value}`] : [];
    });
  const benchmark = chart.benchmark ? [{ ...chart.benchmark, look: "neutral" as const }] : [];
  const nameOf = (series: Series): string =>
    chart.series.length === 1 && series === chart.series[0]
      ? chart.valueLabel
      : spelt(pen, series.label);
  return [...chart.series, ...benchmark].map(
    (series) => `${nameOf(series)}. ${readings(series, chart.unit).join("; ")}.`,
  );
}

export function chartSlide(
  chart: Chart,
  pen: Pen,
  { notes, ...given }: Omit<Framing, "summary" | "question">,
): Slide {
  const framing = {
    ...given,
    summary: spelt(pen, chart.summary),
    question: chart.question,
    notes: [...(isBlank(chart) ? [] : figuresOf(chart, pen)), ...notes],
  };
  return framed(framing, (room) => content(chart, pen, room));
}
