// Moves rows out of the database and into it. Postgres itself turns each type to JSON and back.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import { isBadRow } from "@/lib/db/errors";
import { damaged, fromNewerRelease } from "./bad-file";
import { quoted, readCatalog, type StoredTable, type Transaction } from "./catalog";
import type { Batch } from "./file";

const ROWS_A_FETCH = 2000;
const CHARACTERS_A_BATCH = 250_000;
const HOUR_MS = 60 * 60_000;

/** Postgres also takes times, such as "infinity", that JavaScript could never read back. */
const storedTime = z.iso.datetime({ offset: true }).nullish();

/** All that `work` reads is of one moment, and all that it writes is kept or none of it. */
export function inOneMoment<Value>(
  db: Database,
  work: (tx: Transaction, catalog: StoredTable[]) => Promise<Value>,
): Promise<Value> {
  return db.$transaction(async (tx) => work(tx, await readCatalog(tx)), {
    isolationLevel: "RepeatableRead",
    timeout: HOUR_MS,
  });
}

/** Gives batches as JSON. `values` are the parameters of `where`. */
export function readBatches(
  tx: Transaction,
  { name, columns, serial }: StoredTable,
  where = "true",
  ...values: string[]
): AsyncIterable<string> {
  async function* fetches(): AsyncIterable<JsonRow[]> {
    await tx.$executeRawUnsafe(
      `DECLARE stored NO SCROLL CURSOR FOR SELECT row_to_json(chosen)::text AS json FROM (
         SELECT ${columns.map(quoted).join(", ")} FROM ${quoted(name)} WHERE ${where}
         ${serial ? `ORDER BY ${quoted(serial)}` : ""}
       ) chosen`,
      ...values,
    );
    let fetched: JsonRow[];
    do {
      fetched = await tx.$queryRawUnsafe(`FETCH ${ROWS_A_FETCH} FROM stored`);
      yield fetched;
    } while (fetched.length === ROWS_A_FETCH);
    await tx.$executeRawUnsafe("CLOSE stored");
  }
  return asBatches(name, fetches());
}

export interface JsonRow {
  json: string;
}

export async function* asBatches(
  table: string,
  slices: AsyncIterable<JsonRow[]>,
): AsyncIterable<string> {
  const batchOf = (rows: string[]): string => `{"table":"${table}","rows":[${rows.join(",")}]}`;
  const rows: string[] = [];
  let length = 0;
  for await (const slice of slices) {
    for (const { json } of slice) {
      rows.push(json);
      if ((length += json.length) < CHARACTERS_A_BATCH) continue;
      yield batchOf(rows.splice(0));
      length = 0;
    }
  }
  if (rows.length > 0) yield batchOf(rows);
}

/** The table that a batch belongs in. Only a newer release writes a name that this one lacks. */
export function tableFor(catalog: StoredTable[], { table, rows }: Batch): StoredTable {
  const found = catalog.find(({ name }) => name === table);
  if (!found) throw fromNewerRelease(`the table ${table}`);
  const unknown = rows.flatMap(Object.keys).find((column) => !found.columns.includes(column));
  if (unknown) throw fromNewerRelease(`the column ${table}.${unknown}`);
  return found;
}

/** A column that the rows lack takes its default. */
export async function insertBatch(
  tx: Transaction,
  { name, columns, times }: StoredTable,
  rows: Batch["rows"],
): Promise<void> {
  if (rows.length === 0) return;
  const unfit = damaged(`its rows of ${name} do not fit together`);
  const given = columns.filter((column) => rows.some((row) => column in row)).map(quoted);
  if (given.length === 0) throw unfit;
  if (!rows.every((row) => times.every((column) => storedTime.safeParse(row[column]).success)))
    throw damaged(`a time in ${name} cannot be read`);
  try {
    await tx.$executeRawUnsafe(
      `INSERT INTO ${quoted(name)} (${given.join(", ")})
       SELECT ${given.join(", ")} FROM jsonb_populate_recordset(NULL::${quoted(name)}, $1::jsonb)`,
      JSON.stringify(rows),
    );
  } catch (error) {
    throw isBadRow(error) ? unfit : error;
  }
}
