// What every game's chart of the whole class over time has in common.

import type { Series } from "@/lib/charts/description";
import type { GameTypes } from "../game";
import { counted } from "../phrase";
import { isOver, type TableRecord } from "./report";

/**
 * The games that are over, so that no secret is given away. In a real class, a table that only
 * bots sat at is left out.
 */
export function classTables<T extends GameTypes & { state: { outcome: unknown } }>(
  records: TableRecord<T>[],
): TableRecord<T>[] {
  const attended = records.filter((record) => record.attended);
  const simulated = attended.length === 0 || records.some(({ sample }) => sample);
  return (simulated ? records : attended).filter(isOver);
}

/**
 * The total at the start and after each round, given each table's count in each of its rounds. A
 * game that has ended keeps its total, so every point rests on the same tables.
 */
export function totalsByRound(tables: number[][]): number[] {
  const rounds = Math.max(...tables.map(({ length }) => length));
  return Array.from({ length: rounds + 1 }, (_, round) =>
    tables.flatMap((counts) => counts.slice(0, round)).reduce((sum, count) => sum + count, 0),
  );
}

export const lastValue = ({ values }: Pick<Series, "values">): number => values.at(-1) ?? 0;

export const scopeNote = (tables: number, simulated: boolean): string =>
  `It counts ${counted(tables, "table")} whose game is over${simulated ? "" : ", and leaves out bots"}.`;
