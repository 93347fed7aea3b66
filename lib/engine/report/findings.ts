// Saying only what is true of a class. Every game's class charts are worded and judged here:
// counts go with every rate, few cases give no conclusion, and a table is the unit of comparison.

import type { BarChart } from "@/lib/charts/bars/chart";
import type { Series, Tone } from "@/lib/charts/description";
import type { Chart } from "@/lib/charts/kinds";
import type { Finding } from "./finding";
import type { GameTypes } from "../game";
import { counted } from "../phrase";
import { isOver, type TableRecord } from "./report";
import type { By } from "../seat";

/** With fewer cases, the counts are shown and nothing is made of them. */
export const FEWEST_CASES = 10;
/** Four tables all go the same way by luck 1 time in 8. */
export const FEWEST_TABLES = 5;
/** In standard errors: luck gives a larger gap about 1 time in 20. */
export const CLEAR = 1.96;
/** A smaller gap between two shares is a rounding error. */
const TINY = 1e-9;

/** Something that did or did not happen at a table. */
export interface Trial {
  table: number;
  hit: boolean;
}

/** A trial with how likely it was by lot. */
export interface Lottery extends Trial {
  chance: number;
}

export interface Verdict {
  /** Null when the data supports no conclusion. */
  lean: "higher" | "lower" | null;
  /** There was too little to test. */
  scant?: boolean;
  /** A sentence on how far the tables agreed. */
  grounds: string;
}

export const TOO_FEW = {
  cases: { lean: null, scant: true, grounds: "That is too few to draw a conclusion from." },
  tables: {
    lean: null,
    scant: true,
    grounds: "Too few tables can be compared to draw a conclusion.",
  },
} satisfies Record<string, Verdict>;

/** The words for a table that went one way, to open a sentence, and for one that went the other. */
type Ways = [above: string, below: string];

/** The tables and the acts that a class's findings rest on. */
export class Sample<T extends GameTypes & { state: { outcome: unknown } }> {
  /** Those whose game is over, so that no finding gives away a running game's secret. */
  readonly tables: TableRecord<T>[];
  readonly simulated: boolean;

  constructor(records: TableRecord<T>[]) {
    this.tables = records.filter(isOver);
    this.simulated = !records.some(
      ({ attended, events }) => attended || events.some(({ by }) => by === "person"),
    );
  }

  /** What is said about people leaves out bots and timeouts. With no people at all, bots count. */
  counts(by: By | null): boolean {
    return by === (this.simulated ? "bot" : "person");
  }

  /** Every table's cases in one list, each marked with its table. */
  gather<Case>(casesAt: (record: TableRecord<T>) => Case[]): (Case & { table: number })[] {
    return this.tables.flatMap((record) =>
      casesAt(record).map((each) => ({ ...each, table: record.number })),
    );
  }

  /** A summary: the counts, as a clause with no full stop, and what may be made of them. */
  say(counts: string, verdict?: Verdict): string {
    const sizes = this.tables.map(({ participants }) => participants.length);
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    return [
      `In this ${this.simulated ? "simulated " : ""}class, ${counts}.`,
      verdict?.grounds,
      least < most && `Table sizes differed (${least} to ${most} seats).`,
    ]
      .filter(Boolean)
      .join(" ");
  }
}

const hitsIn = (trials: Trial[]): number => trials.filter(({ hit }) => hit).length;
const expectedIn = (trials: Lottery[]): number => trials.reduce((sum, t) => sum + t.chance, 0);
const shareOf = (trials: Trial[]): number => hitsIn(trials) / trials.length;

function byTable<Each extends Trial>(trials: Each[]): Map<number, Each[]> {
  const tables = new Map<number, Each[]>(trials.map(({ table }) => [table, []]));
  for (const trial of trials) tables.get(trial.table)?.push(trial);
  return tables;
}

/** A few cases get none. */
const percentage = (hits: number, cases: number): string =>
  cases < FEWEST_CASES ? "" : ` (${Math.round((hits / cases) * 100)}%)`;

/** Such as "7 of 20 votes (35%)". */
export function rate(trials: Trial[], noun?: string): string {
  const [hits, cases] = [hitsIn(trials), trials.length];
  return `${hits} of ${noun ? counted(cases, noun) : cases}${percentage(hits, cases)}`;
}

/** Such as "7 of 20 votes (35%), where chance would give 5 (25%)". */
export function rateBesideChance(trials: Lottery[], noun: string): string {
  const expected = expectedIn(trials);
  const rounded = Number(expected.toFixed(expected < FEWEST_CASES ? 1 : 0));
  return `${rate(trials, noun)}, where chance would give ${rounded}${percentage(expected, trials.length)}`;
}

/** Whether the first share is higher or lower than the second, at tables that have both. */
export function compare(first: Trial[], second: Trial[]): Verdict {
  const others = byTable(second);
  const gaps = [...byTable(first)].flatMap(([table, trials]) => {
    const other = others.get(table);
    if (!other) return [];
    // Mantel and Haenszel's weight: a table with one case on a side says little.
    const weight = (trials.length * other.length) / (trials.length + other.length);
    return [weight * (shareOf(trials) - shareOf(other))];
  });
  const cases = Math.min(first.length, second.length);
  return judge(cases, shareOf(first) - shareOf(second), gaps, [
    "The first share was higher",
    "lower",
  ]);
}

export function compareWithChance(
  trials: Lottery[],
  ways: Ways = ["It was above chance", "below"],
): Verdict {
  const gap = (some: Lottery[]): number => hitsIn(some) - expectedIn(some);
  return judge(trials.length, gap(trials), [...byTable(trials).values()].map(gap), ways);
}

/**
 * People at one table are not independent, so each table gives one gap. With nothing going on, each
 * is as likely to have the other sign, and their sum's standard error is the root of their squares.
 * Most tables, and the pooled counts that the chart shows, must point the same way as that sum.
 */
function judge(cases: number, pooled: number, gaps: number[], [above, below]: Ways): Verdict {
  if (cases < FEWEST_CASES) return TOO_FEW.cases;
  if (gaps.length < FEWEST_TABLES) return TOO_FEW.tables;
  const higher = gaps.filter((gap) => gap > TINY).length;
  const lower = gaps.filter((gap) => gap < -TINY).length;
  const agreeing = pooled > 0 ? higher : lower;
  const score = (Math.sign(pooled) * gaps.reduce((sum, gap) => sum + gap)) / Math.hypot(...gaps);
  const tables = counted(gaps.length, "table");
  const lopsided = Math.abs(higher - lower) > CLEAR * Math.sqrt(higher + lower);
  const doubt = lopsided ? "but the gaps were too uneven to be sure" : "which could be luck";
  return score > CLEAR && agreeing >= FEWEST_TABLES && agreeing * 2 > gaps.length
    ? {
        lean: pooled > 0 ? "higher" : "lower",
        grounds: `The gap ran that way at ${agreeing} of ${tables}.`,
      }
    : {
        lean: null,
        grounds: `${above} at ${higher} of ${tables} and ${below} at ${lower}, ${doubt}.`,
      };
}

/** A title says which way a gap ran only when the verdict supports it. `open` is the claim left unproved. */
export function titleFor(
  { lean, scant }: Verdict,
  titles: { higher: string; lower: string; open: string },
): string {
  if (lean) return titles[lean];
  return `${scant ? "Too few to tell whether" : "No clear sign that"} ${titles.open}`;
}

/** A bar a group, with its counts, and a dot for each table where there are several. */
export function shareSeries(label: string, look: Tone, groups: Trial[][]): Series {
  // With one table, or one case per table, dots would only repeat the counts.
  const several =
    byTable(groups.flat()).size > 1 && groups.some((each) => byTable(each).size < each.length);
  return {
    label,
    look,
    values: groups.map((trials) => (trials.length > 0 ? shareOf(trials) : null)),
    counts: groups.map((trials) => `${hitsIn(trials)} of ${trials.length}`),
    dots: groups.map((trials) => (several ? [...byTable(trials).values()].map(shareOf) : [])),
  };
}

type ShareBars = Pick<
  BarChart,
  "kind" | "unit" | "stacked" | "valueLabel" | "categories" | "series" | "benchmark"
>;

export function shareBars(
  valueLabel: string,
  look: Tone,
  groups: Record<string, Trial[]>,
): ShareBars {
  return {
    kind: "bars",
    unit: "share",
    stacked: false,
    valueLabel,
    categories: Object.keys(groups),
    series: [shareSeries("This class", look, Object.values(groups))],
  };
}

export function shareBarsBesideChance(
  valueLabel: string,
  look: Tone,
  groups: Record<string, Lottery[]>,
): ShareBars {
  const values = Object.values(groups).map((trials) =>
    trials.length > 0 ? expectedIn(trials) / trials.length : null,
  );
  return { ...shareBars(valueLabel, look, groups), benchmark: { label: "Chance", values } };
}

/** A chart as a finding that has no strength and no answer. */
export function unranked(chart: Chart): Finding {
  return {
    chart,
    strength: 0,
    guess: { question: chart.question, options: ["Yes", "No"], answer: null },
    notes: { ask: chart.question, answers: [], point: chart.title, caution: chart.summary },
  };
}
