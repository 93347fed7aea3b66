// What the findings of a case share.

import type { Case } from "@/lib/cases/case";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { Chart } from "@/lib/charts/kinds";
import { counted, literal } from "@/lib/engine/phrase";
import type { Finding, Guess } from "@/lib/engine/report/finding";
import { Sample, sentences, type Teaching } from "@/lib/engine/report/findings/sample";
import type { Plan } from "../../state";
import type { RoleIndex } from "../../terms";
import type { CaseGame } from "../../types";
import { bargainOf, isAgreement, type Agreement, type Bargain, type Table } from "../account";

type Unworded<Each> = Each extends Chart ? Omit<Each, "summary" | "question"> : never;

interface Found {
  chart: Unworded<Chart>;
  /** A short sentence under the chart. */
  summary: string;
  /** Findings come in the order that the case teaches them, so each kind has a fixed strength. */
  strength: number;
  guess: Guess;
  teaching: Omit<Teaching, "reading">;
}

/** One student's preparation, with how their table ended. */
export interface Planned extends Plan {
  role: RoleIndex;
  bargain: Bargain;
}

export class CaseClass {
  /** A stopped table has no result and is left out. In a real class, so is a table of bots. */
  readonly bargains: Bargain[];
  readonly agreements: Agreement[];
  readonly plans: Planned[];

  constructor(
    readonly scenario: Case,
    records: Table[],
  ) {
    const sample = new Sample<CaseGame>(records);
    const tables = sample.tables.filter(
      ({ state, events }) => state.outcome && events.some(({ by }) => sample.counts(by)),
    );
    this.bargains = tables.map(bargainOf);
    this.agreements = this.bargains.filter(isAgreement);
    this.plans = tables.flatMap((record) =>
      record.state.roles.flatMap((role, index) => {
        const made = record.events.findLast(
          ({ event }) => event.type === "prepared" && event.seat === index + 1,
        );
        const plan = record.state.preparations[index]?.plan;
        return plan && made && sample.counts(made.by)
          ? { ...plan, role, bargain: bargainOf(record) }
          : [];
      }),
    );
  }

  finding({ chart, summary, strength, guess, teaching }: Found): Finding {
    const { question, followUp, answers, point, caveat } = teaching;
    const deals = `${this.agreements.length} of ${counted(this.bargains.length, "table")} made a deal.`;
    return {
      chart: { ...chart, summary: literal(summary), question },
      strength,
      guess,
      notes: {
        ask: sentences(question, followUp),
        answers,
        point,
        caution: sentences(deals, caveat, "This counts one class, and shows no cause."),
      },
    };
  }
}

/** Such as "3 of the 8 deals", "All 8 deals", "None of the 8 deals" or "The deal". */
export function someOf(count: number, of: number, one: string, many = `${one}s`): string {
  if (of === 1) return count === 1 ? `The one ${one}` : `Not one ${one}`;
  if (count === of) return `${of === 2 ? "Both" : `All ${of}`} ${many}`;
  return `${count || (of === 2 ? "Neither" : "None")} of the ${of} ${many}`;
}

/** Nobody can be asked "how many" of one, so it then has no answer, and the deck asks something else. */
export function howMany(question: string, count: number, of: number): Guess {
  const options = ["None", "Fewer than half", "Half or more", "All"];
  if (of === 1) return { question, options, answer: null };
  return { question, options, answer: count === 0 ? 0 : count === of ? 3 : count < of / 2 ? 1 : 2 };
}

/** One bar for each row that has any cases. */
export function shareBars(
  labels: Pick<BarChart, "id" | "title" | "categoryLabel" | "valueLabel">,
  rows: { label: string; cases: boolean[] }[],
): Unworded<BarChart> {
  const shown = rows.filter(({ cases }) => cases.length > 0);
  const hits = shown.map(({ cases }) => [cases.filter(Boolean).length, cases.length] as const);
  return {
    ...labels,
    kind: "bars",
    unit: "share",
    stacked: false,
    categories: shown.map(({ label }) => literal(label)),
    series: [
      {
        label: labels.valueLabel,
        look: "first",
        values: hits.map(([count, of]) => count / of),
        counts: hits.map(([count, of]) => `${count} of ${of}`),
      },
    ],
  };
}
