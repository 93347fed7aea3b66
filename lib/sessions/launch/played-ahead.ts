// An activity that bots have already played when it is launched.

import { chunk } from "es-toolkit";
import type { Database } from "@/lib/db/database";
import type { Random } from "@/lib/engine/random";
import type { Entry } from "@/lib/tables/log/events";
import { rowOf } from "@/lib/tables/log/store";
import { playThrough } from "@/lib/tables/play-through";
import type { TableIdentity } from "@/lib/tables/table";

/** The embedded database has one connection, and other sessions' moves wait for each statement. */
const ROWS_A_STATEMENT = 100;

export interface TableLog {
  identity: TableIdentity;
  opening: Entry;
  rest: Entry[];
}

/** The tables began together, and the last of them has just ended. */
export async function playedAhead(tables: TableLog[], random: Random): Promise<TableLog[]> {
  const played: TableLog[] = [];
  for (const table of tables)
    played.push({ ...table, rest: await playThrough(table.identity, table.opening, random) });
  const ahead = Math.max(...played.map(({ rest }) => rest.at(-1)?.at ?? 0)) - Date.now();
  const setBack = (entry: Entry): Entry => ({ ...entry, at: entry.at - ahead });
  return played.map(({ identity, opening, rest }) => ({
    identity,
    opening: setBack(opening),
    rest: rest.map(setBack),
  }));
}

export async function storeRest(db: Database, tables: TableLog[]): Promise<void> {
  const rows = tables.flatMap(({ identity, rest }) => rest.map((each) => rowOf(identity.id, each)));
  for (const data of chunk(rows, ROWS_A_STATEMENT)) await db.entry.createMany({ data });
}
