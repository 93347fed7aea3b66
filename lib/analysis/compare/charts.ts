// Groups of tables side by side: a chart a measure, a bar a group and a dot a table.

import { mean, sum } from "es-toolkit";
import type { BarChart } from "@/lib/charts/bars/chart";
import { FEWEST_CASES, type Verdict } from "@/lib/engine/report/findings";
import type { Game } from "@/lib/engine/game";
import { capitalised, counted } from "@/lib/engine/phrase";
import type { Measure, TableRecord } from "@/lib/engine/report/report";
import { formatValue } from "@/lib/charts/layout/axis";
import { comparisonId } from "./chart-id";
import { groupsOf, isExperiment, optionsLabel, type Group } from "./groups";
import { judge, type Reading } from "./judge";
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
  const share = tally.cases < FEWEST_CASES ? "" : ` (${figure})`;
  return first
    ? `${tally.hits} of ${counted(tally.cases, measure.noun)}${share} ${measure.outcome} ${where}`
    : `${tally.hits} of ${tally.cases}${share} ${where}`;
}

function verdictOn(readings: Read[]): Verdict {
  const [first, second, third] = readings;
  if (!isOneGame(readings.map(({ side }) => side))) {
    return { lean: null, grounds: "The games’ rules differ, so no conclusion is drawn." };
  }
  return first && second && !third
    ? judge(first, second)
    : { lean: null, grounds: "A conclusion is drawn only between two groups." };
}

function titleOf({ title }: Measure, readings: Read[], { lean, scant }: Verdict): string {
  const ahead = lean && readings[lean === "higher" ? 0 : 1];
  if (ahead) return `${title}: higher ${ahead.side.where}`;
  const tested = readings.length === 2 && isOneGame(readings.map(({ side }) => side));
  return tested ? `${title}: ${scant ? "too few to tell" : "no clear gap"}` : title;
}

function sizesNote(sides: Side[]): string | null {
  const sizes = sides.flatMap((side) =>
    side.counted.map(({ participants }) => participants.length),
  );
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return least < most ? `Table sizes differed (${least} to ${most} seats).` : null;
}

function chartOf(measure: Measure, readings: Read[], wording: Wording): BarChart {
  const verdict = verdictOn(readings);
  const [lead, ...others] = readings
    .toSorted((a, b) => Number(a.value === null) - Number(b.value === null))
    .map((reading, index) => clause(measure, reading, index === 0));
  return {
    kind: "bars",
    id: comparisonId(measure.id),
    title: titleOf(measure, readings, verdict),
    summary: [
      `${wording.scope}, ${lead}, against ${others.join(", and ")}.`,
      verdict.grounds,
      sizesNote(readings.map(({ side }) => side)),
    ]
      .filter(Boolean)
      .join(" "),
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

/** One game is compared on its own measures, and different games on those that all games share. */
export function comparisonCharts(sides: Side[], wording: Wording): BarChart[] {
  const measuresOf = ({ game }: Side): Measure[] =>
    isOneGame(sides) ? game.report.measures : sharedMeasures(game);
  const columns = sides.map((side) => measuresOf(side).map((measure) => read(measure, side)));
  return (sides[0] ? measuresOf(sides[0]) : []).flatMap((measure, index) => {
    const readings = columns.flatMap((column) => column[index] ?? []);
    const measured = readings.filter(({ value }) => value !== null);
    const happened = measured.some(({ value }) => value !== 0);
    return measured.length > 1 && happened ? [chartOf(measure, readings, wording)] : [];
  });
}

/** The activity's groups against each other. It has none unless its tables' options differ. */
export function experimentCharts(game: Game, records: TableRecord[]): BarChart[] {
  if (!isExperiment(game, records)) return [];
  const groups = groupsOf(game, records);
  return comparisonCharts(
    groups.map((group) => {
      const label = optionsLabel(group, groups);
      return { ...group, label, where: `with “${label}”` };
    }),
    {
      scope: `In this ${groups[0]?.simulated ? "simulated " : ""}class`,
      categoryLabel: "Tables with",
    },
  );
}
