// The tables and the acts that a class's findings rest on.

import type { BarChart } from "@/lib/charts/bars/chart";
import type { GameTypes } from "../../game";
import type { By } from "../../seat";
import type { Finding, Guess } from "../finding";
import { isOver, type TableRecord } from "../report";
import type { Gap, Lean } from "./gap";

/** How to teach from a finding, whichever way the class went. */
export interface Teaching {
  /** For the slide. */
  question: string;
  followUp: string;
  answers: string[];
  /** What to make of this class's result. It comes before the point. */
  reading?: Record<Lean, string>;
  point: string;
  /** What the figures cannot show. */
  caveat?: string;
}

interface Found {
  chart: Omit<BarChart, "summary" | "question">;
  /** A clause with no full stop, to follow "In this class,". */
  counts: string;
  gap: Gap;
  guess: Guess;
  teaching: Teaching;
}

export function sizesNote(tables: Pick<TableRecord, "participants">[]): string | null {
  const sizes = tables.map(({ participants }) => participants.length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return least < most ? `Table sizes differed (${least} to ${most} seats).` : null;
}

export const sentences = (...parts: (string | null | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export class Sample<T extends GameTypes & { state: { outcome: unknown } }> {
  /** Those whose game is over, so that no finding gives away a running game's secret. */
  readonly tables: TableRecord<T>[];
  /** It is a sample class, or no person has had a seat. */
  readonly simulated: boolean;

  constructor(records: TableRecord<T>[]) {
    this.tables = records.filter(isOver);
    this.simulated =
      records.some(({ sample }) => sample) ||
      !records.some(({ attended, events }) => attended || events.some(({ by }) => by === "person"));
  }

  /** A real class is described by its people's acts alone. A timeout is nobody's act. */
  counts(by: By | null): boolean {
    return by === "person" || (this.simulated && by === "bot");
  }

  /** Every table's cases in one list, each marked with its table. */
  gather<Case>(casesAt: (record: TableRecord<T>) => Case[]): (Case & { table: number })[] {
    return this.tables.flatMap((record) =>
      casesAt(record).map((each) => ({ ...each, table: record.number })),
    );
  }

  finding({ chart, counts, gap, guess, teaching }: Found): Finding {
    const { question, followUp, answers, reading, point, caveat } = teaching;
    const summary = `In this ${this.simulated ? "simulated " : ""}class, ${counts}.`;
    return {
      chart: { ...chart, summary, question },
      strength: gap.strength,
      guess,
      notes: {
        ask: sentences(question, followUp),
        answers,
        point: sentences(reading?.[gap.lean], point),
        caution: sentences(summary, gap.agreement, caveat, sizesNote(this.tables)),
      },
    };
  }
}
