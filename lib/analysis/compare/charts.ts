// Groups of tables side by side: a chart a measure, a bar a group and a dot a table.

import { mean, sum } from "es-toolkit";
import type { BarChart } from "@/lib/charts/bars/chart";
import { LEVEL } from "@/lib/engine/report/findings/gap";
import { sentences, sizesNote } from "@/lib/engine/report/findings/sample";
import { FEWEST_FOR_PERCENTAGE } from "@/lib/engine/report/findings/trials";
import { capitalised, counted } from "@/lib/engine/phrase";
import type { Measure } from "@/lib/engine/report/report";
import { formatValue } from "@/lib/charts/layout/axis";
import { comparisonId } from "./chart-id";
import { type Group } from "./groups";
import { judge, type Reading, type Verdict } from "./verdict";
import { sharedMeasures } from "./shared-measures";

export interface Side extends Group {
  label: string;
  /** How a sentence names it, such as "in “Game 1”". */
  where: string;
}

/** How a comparison speaks of what it compares. */
export interface Wording {
  /** Such as "In this class". */
  scope: string;
  /** What a side is, such as "Session". */
  categoryLabel: string;
  /** Tables were put on their sides by lot, so a gap that passes the test has a cause. */
  byLot: boolean;
}

type Read = Reading & { side: Side };

export const isOneGame = (groups: Group[]): boolean =>
  new Set(groups.map(({ game }) => game.about.id)).size === 1;

function read(measure: Measure, side: Side): Read {
  if (measure.unit === "count") {
    const dots = side.counted.flatMap((record) => measure.value(record) ?? []);
    return { side, dots, value: dots.length > 0 ? mean(dots) : null, tally: null };
  }
  const tables = side.counted
    .map((record) => measure.cases(record, side.counts).map(Number))
    .filter(({ length }) => length > 0);
  const tally = { hits: sum(tables.flat()), cases: tables.flat().length };
  const dots = tables.map(mean);
  return { side, dots, value: tally.cases > 0 ? tally.hits / tally.cases : null, tally };
}

/** The first group's clause says what was counted, and the others give only their numbers. */
function clause(measure: Measure, { side, value, tally }: Read, first: boolean): string {
  const { where } = side;
  if (value === null) return `nothing to count ${where}`;
  const figure = formatValue(value, measure.unit);
  if (measure.unit === "count" || !tally) {
    return first ? `the mean was ${figure} ${measure.noun} ${where}` : `${figure} ${where}`;
  }
  const share = tally.cases < FEWEST_FOR_PERCENTAGE ? "" : ` (${figure})`;
  return first
    ? `${tally.hits} of ${counted(tally.cases, measure.noun)}${share} ${measure.outcome} ${where}`
    : `${tally.hits} of ${tally.cases}${share} ${where}`;
}

/** The sides with the highest and the lowest figure. */
interface Extremes {
  top: Read;
  bottom: Read;
  /** Between shares, their difference. Between counts, that as a part of the larger. */
  size: number;
}

function extremesOf({ unit }: Measure, readings: Read[]): Extremes | null {
  const ranked = readings
    .flatMap(({ value, ...reading }) => (value === null ? [] : [{ ...reading, value }]))
    .sort((a, b) => b.value - a.value);
  const [top, bottom] = [ranked[0], ranked.slice(1).at(-1)];
  if (!top || !bottom || (top.value === 0 && bottom.value === 0)) return null;
  const scale = unit === "share" ? 1 : Math.max(top.value, -bottom.value);
  return { top, bottom, size: (top.value - bottom.value) / scale };
}

function titleOf(
  { title, unit }: Measure,
  { top, bottom, size }: Extremes,
  sides: number,
  verdict: Verdict | null,
): string {
  const few = [top, bottom].some(({ tally }) => tally && tally.cases < FEWEST_FOR_PERCENTAGE);
  const figures = [top, bottom]
    .map(({ tally, value }) =>
      few && tally ? `${tally.hits} of ${tally.cases}` : formatValue(value ?? 0, unit),
    )
    .join(" against ");
  if (verdict?.lean)
    return `“${top.side.label}” raised ${title.charAt(0).toLowerCase()}${title.slice(1)}: ${figures}`;
  if (size < LEVEL) return `${title}: about the same`;
  return `${title}: ${sides > 2 ? "highest" : "higher"} ${top.side.where}, ${figures}`;
}

function chartOf(measure: Measure, readings: Read[], wording: Wording, title: string): BarChart {
  const [lead, ...others] = readings
    .toSorted((a, b) => Number(a.value === null) - Number(b.value === null))
    .map((reading, index) => clause(measure, reading, index === 0));
  return {
    kind: "bars",
    id: comparisonId(measure.id),
    title,
    summary: `${wording.scope}, ${lead}, against ${others.join(", and ")}.`,
    question: measure.question,
    categoryLabel: wording.categoryLabel,
    valueLabel:
      measure.unit === "share"
        ? `Share of ${measure.noun}s`
        : `${capitalised(measure.noun)}, as the tables’ mean`,
    unit: measure.unit,
    stacked: false,
    categories: readings.map(({ side }) => side.label),
    series: [
      {
        label: "All tables",
        look: "first",
        values: readings.map(({ value }) => value),
        counts: readings.map(({ tally, dots }) =>
          tally ? `${tally.hits} of ${tally.cases}` : counted(dots.length, "table"),
        ),
        dots: readings.map(({ dots }) => dots),
      },
    ],
  };
}

function leftOut(measure: Measure, sides: Side[]): string | null {
  const { length } = sides.flatMap((side) =>
    side.counted.filter(
      (record) => record.paper && read(measure, { ...side, counted: [record] }).value === null,
    ),
  );
  return length > 0
    ? `It leaves out ${counted(length, "paper table")} with no record of this.`
    : null;
}

export interface Compared extends Extremes {
  measure: Measure;
  chart: BarChart;
  /** Only two groups that were drawn by lot are tested. */
  verdict: Verdict | null;
  /** The counts, and what the test made of them. */
  caution: string;
}

/** One game is compared on its own measures, and different games on those that all games share. */
export function compared(sides: Side[], wording: Wording): Compared[] {
  const measuresOf = ({ game }: Side): Measure[] =>
    isOneGame(sides) ? game.report.measures : sharedMeasures(game);
  const columns = sides.map((side) => measuresOf(side).map((measure) => read(measure, side)));
  const sizes = sizesNote(sides.flatMap((side) => side.counted));
  return (sides[0] ? measuresOf(sides[0]) : []).flatMap((measure, index) => {
    const readings = columns.flatMap((column) => column[index] ?? []);
    const extremes = extremesOf(measure, readings);
    if (!extremes) return [];
    const tested = wording.byLot && sides.length === 2;
    const verdict = tested ? judge(extremes.top, extremes.bottom) : null;
    const chart = chartOf(
      measure,
      readings,
      wording,
      titleOf(measure, extremes, sides.length, verdict),
    );
    const caution = sentences(chart.summary, verdict?.grounds, sizes, leftOut(measure, sides));
    return [{ ...extremes, measure, chart, verdict, caution }];
  });
}

/** These have no notes, so the caution is in the summary. */
export function comparisonCharts(sides: Side[], wording: Wording): BarChart[] {
  return compared(sides, wording).map(({ chart, caution }) => ({ ...chart, summary: caution }));
}
