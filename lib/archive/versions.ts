// What an older release stored is brought up to date. What a newer one stored is refused.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import { readMigrations } from "@/lib/db/migration-files.js";
import { findRuleset } from "@/lib/games/registry";
import { FORMAT as LOG_FORMAT } from "@/lib/tables/log/events";
import { damaged, fromNewerRelease } from "./bad-file";
import type { Batch, Row } from "./file";
import { OLD_KEY } from "./old-bookmarks";

/**
 * Rows go by the names of their tables and columns, so a new table, or a new column with a default,
 * needs nothing here. A migration that renames, drops or rewrites something adds a step to the end,
 * which does the same to a file's rows.
 */
export const UPGRADES: ((batch: Batch) => Batch)[] = [
  // Seat codes are no longer kept on a person's row.
  eachRowOf("Participant", ({ seatCodeHash, seatCodeUntil, ...row }) => row),
  eachRowOf("Session", withPseudonyms),
  scenariosOfActivities,
  (batch) => (batch.table === "Label" ? { ...batch, table: "UserText" } : batch),
  eachRowOf("Bookmark", (row) => ({ key: OLD_KEY + JSON.stringify([row.at, row.text]), ...row })),
  eachRowOf("Session", ({ course, ...row }) => ({ ...row, awaitedCourse: course ?? null })),
];

function eachRowOf(table: string, change: (row: Row) => Row): (batch: Batch) => Batch {
  return (batch) => (batch.table === table ? { ...batch, rows: batch.rows.map(change) } : batch);
}

/** The choice of pseudonyms was once kept with the slides. */
function withPseudonyms(row: Row): Row {
  const chosen = z.object({ naming: z.literal("pseudonyms") });
  return chosen.safeParse(row.presenting).success ? { ...row, pseudonyms: true } : row;
}

/** The frozen scenarios are read from the migration, so that files and databases get the same. */
function scenariosOfActivities(batch: Batch): Batch {
  if (batch.table !== "Activity") return batch;
  const sql = readMigrations().find(({ name }) => name.endsWith("_activity-scenarios"))?.sql;
  const frozen = JSON.parse(sql?.split("$frozen$")[1] ?? "") as Row;
  const rows = batch.rows.map((row) => ({ scenario: frozen[row.game as string] ?? {}, ...row }));
  return { ...batch, rows };
}

function checkScenario({ game, scenario }: Row): void {
  const ruleset = findRuleset(game);
  if (!ruleset) throw fromNewerRelease("a game that this one does not");
  const [fault] = ruleset.schema.safeParse(scenario).error?.issues ?? [];
  if (fault) throw damaged(`a game’s ${["scenario", ...fault.path].join(".")} is not valid`);
}

export const fileFormat = (): number => UPGRADES.length + 1;

export function upToDate(stored: Batch, format: number): Batch {
  const batch = UPGRADES.slice(format - 1).reduce((older, upgrade) => upgrade(older), stored);
  for (const row of batch.rows) {
    if (batch.table === "Entry" && typeof row.format === "number" && row.format > LOG_FORMAT)
      throw fromNewerRelease(`games logged in format ${row.format}`);
    if (batch.table === "Activity" && typeof row.game === "string") checkScenario(row);
  }
  return batch;
}

/** A release can change the log's format with no migration, so migrations alone do not tell. */
export async function hasNewerLogs(db: Database): Promise<boolean> {
  return (await db.entry.count({ where: { format: { gt: LOG_FORMAT } } })) > 0;
}
