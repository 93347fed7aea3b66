// Reads the embedded database as it was at one moment, while play goes on. It has one connection,
// so a long transaction would hold up every move. One statement fixes the moment in temporary
// tables, and these are then read in slices, between which others have their turn.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import { quoted, readCatalog, type StoredTable } from "./catalog";
import { asBatches, type JsonRow } from "./rows";

/** Of 8 kB each. */
const PAGES_A_SLICE = 16;
const ENTRIES_A_SLICE = 1000;

/** A row that belongs to the moment, and was not copied, has since been deleted. */
class Deleted extends Error {}

interface Method {
  /** The query whose result is kept at the moment. */
  keep(table: StoredTable): string;
  /** `kept` names the temporary table that holds that result. */
  read(db: Database, kept: string): AsyncIterable<JsonRow[]>;
}

const COPIED: Method = {
  keep: ({ name, serial }) =>
    `SELECT * FROM ${quoted(name)} ${serial ? `ORDER BY ${quoted(serial)}` : ""}`,
  async *read(db, kept) {
    const [{ pages }] = await db.$queryRaw<[{ pages: number }]>`
      SELECT (pg_relation_size(${kept}::regclass) / current_setting('block_size')::int)::int AS pages`;
    for (let page = 0; page < pages; page += PAGES_A_SLICE) {
      yield await db.$queryRawUnsafe<JsonRow[]>(
        `SELECT row_to_json(stored)::text AS json FROM ${kept} stored
         WHERE ctid >= '(${page},0)' AND ctid < '(${page + PAGES_A_SLICE},0)'`,
      );
    }
  },
};

/** These are too large to copy quickly. Their rows never change, so it is enough to note which there are. */
const UNCHANGING: Record<string, Method> = {
  Entry: {
    keep: () => `SELECT id, first, last FROM "Table", LATERAL (
      SELECT min(sequence) AS first, max(sequence) AS last FROM "Entry" WHERE "tableId" = id
    ) log WHERE last IS NOT NULL`,
    async *read(db, kept) {
      type Log = { id: string; first: number; last: number };
      for (const { id, first, last } of await db.$queryRawUnsafe<Log[]>(`SELECT * FROM ${kept}`)) {
        for (let next = first; next <= last;) {
          const slice = await db.$queryRaw<(JsonRow & { sequence: number })[]>`
            SELECT sequence, row_to_json(stored)::text AS json FROM "Entry" stored
            WHERE "tableId" = ${id} AND sequence BETWEEN ${next} AND ${last}
            ORDER BY sequence LIMIT ${ENTRIES_A_SLICE}`;
          const end = slice.at(-1);
          if (!end) throw new Deleted();
          next = end.sequence + 1;
          yield slice;
        }
      }
    },
  },
  SlidePicture: {
    keep: () => `SELECT id FROM "SlidePicture"`,
    async *read(db, kept) {
      for (const { id } of await db.$queryRawUnsafe<{ id: string }[]>(`SELECT id FROM ${kept}`)) {
        const slice = await db.$queryRaw<JsonRow[]>`
          SELECT row_to_json(stored)::text AS json FROM "SlidePicture" stored WHERE id = ${id}`;
        if (slice.length === 0) throw new Deleted();
        yield slice;
      }
    },
  },
};

const methodFor = ({ name }: StoredTable): Method => UNCHANGING[name] ?? COPIED;

/**
 * Gives `use` every table's batches, parents first. If something is deleted before it has been read,
 * that moment is lost, and `use` is called again with a later one.
 */
export async function readInSlices<Value>(
  db: Database,
  use: (tables: AsyncIterable<string>[]) => Promise<Value>,
): Promise<Value> {
  const prefix = nanoid();
  const keptFor = ({ name }: StoredTable): string => `pg_temp.${quoted(`${prefix} ${name}`)}`;
  const catalog = await readCatalog(db);
  const keeping = catalog.map(
    (table) => `CREATE TABLE ${keptFor(table)} AS ${methodFor(table).keep(table)};`,
  );
  await db.$executeRawUnsafe(`DO $$ BEGIN ${keeping.join("\n")} END $$`);
  try {
    return await use(
      catalog.map((table) => asBatches(table.name, methodFor(table).read(db, keptFor(table)))),
    );
  } catch (error) {
    if (!(error instanceof Deleted)) throw error;
  } finally {
    await db.$executeRawUnsafe(`DROP TABLE IF EXISTS ${catalog.map(keptFor).join(", ")}`);
  }
  return readInSlices(db, use);
}
