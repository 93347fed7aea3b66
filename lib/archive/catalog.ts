// The schema, as the database itself describes it, so that no table or column can be forgotten.

import { Prisma } from "@/lib/db/generated/browser";
import type { Prisma as Client } from "@/lib/db/generated/client";

export type Transaction = Client.TransactionClient;

export interface Link {
  column: string;
  parent: string;
  parentColumn: string;
}

export interface StoredTable {
  name: string;
  columns: string[];
  /** The columns that hold a time. */
  times: string[];
  /** The column that is its primary key, unless that has several. */
  key: string | null;
  /** The column that a sequence numbers, if any. */
  serial: string | null;
  links: Link[];
}

const DESCRIBE = `
  SELECT json_build_object(
    'name', model,
    'columns', (SELECT json_agg(attname ORDER BY attnum) FROM pg_attribute
      WHERE attrelid = t AND attnum > 0 AND NOT attisdropped),
    'times', (SELECT coalesce(json_agg(attname), '[]') FROM pg_attribute
      WHERE attrelid = t AND atttypid = 'timestamptz'::regtype),
    'key', (SELECT attname FROM pg_constraint JOIN pg_attribute ON attrelid = t AND conkey = ARRAY[attnum]
      WHERE conrelid = t AND contype = 'p'),
    'serial', (SELECT attname FROM pg_attrdef JOIN pg_attribute ON attrelid = t AND attnum = adnum
      WHERE adrelid = t AND pg_get_expr(adbin, t) LIKE 'nextval(%'),
    'links', (SELECT coalesce(json_agg(json_build_object(
        'column', own.attname, 'parent', relname, 'parentColumn', other.attname) ORDER BY own.attnum), '[]')
      FROM pg_constraint
      JOIN pg_class ON pg_class.oid = confrelid
      JOIN pg_attribute own ON own.attrelid = t AND own.attnum = conkey[1]
      JOIN pg_attribute other ON other.attrelid = confrelid AND other.attnum = confkey[1]
      WHERE conrelid = t AND contype = 'f')
  )::text AS description
  FROM unnest($1::text[]) AS model, to_regclass(quote_ident(model)) AS t`;

export const quoted = (name: string): string => `"${name}"`;

/** Prisma's models, since a server's database may hold others' tables too. Parents come first. */
export async function readCatalog(tx: Transaction): Promise<StoredTable[]> {
  const models = Object.values(Prisma.ModelName);
  const found = await tx.$queryRawUnsafe<{ description: string }[]>(DESCRIBE, models);
  const tables = found.map(({ description }) => JSON.parse(description) as StoredTable);
  const ordered = new Set<StoredTable>();
  const place = (table: StoredTable): void => {
    tables.filter(({ name }) => table.links.some(({ parent }) => parent === name)).forEach(place);
    ordered.add(table);
  };
  tables.forEach(place);
  return [...ordered];
}
