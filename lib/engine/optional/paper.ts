// A table may play a game with its box, while one phone keeps score.

import type { Game } from "../game";
import { listOf } from "../phrase";
import type { TableRecord } from "../report/report";

const MOST_LISTED = 6;

/** Only these rules can read that table's events. */
export function rulesFor(game: Game, table: { paper?: boolean }): Game {
  return (table.paper && game.paper) || game;
}

/** What was and was not recorded. Null for a table that played on screens. */
export const paperNoteOf = (game: Game, record: TableRecord): string | null =>
  (record.paper && game.report.paperNote?.(record)) || null;

/** The same for a whole class, whose tables differ in what they recorded. */
export function paperTablesNote(tables: { number: number; paper?: boolean }[]): string | null {
  const numbers = tables.filter(({ paper }) => paper).map(({ number }) => String(number));
  if (numbers.length === 0) return null;
  const which =
    numbers.length > MOST_LISTED
      ? `${numbers.length} tables`
      : `${numbers.length > 1 ? "Tables" : "Table"} ${listOf(numbers)}`;
  return `${which} played with paper cards. Only what a scorekeeper recorded is used, and the rest counts as unknown, not as none.`;
}
