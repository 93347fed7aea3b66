import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { readBackup, restore } from "@/lib/archive/backup";
import type { Batch } from "@/lib/archive/file";
import { importSession } from "@/lib/archive/session-file";
import type { Database } from "@/lib/db/database";
import { fixturePath, releases } from "../fixtures/stored";

export const fixture = (name: string, release = releases()[0]!) =>
  readFileSync(fixturePath(release, `${name}.corneroffice`));

export interface Contents {
  header: Record<string, unknown>;
  batches: Batch[];
  rowsOf(table: string): Batch["rows"];
}

export function contentsOf(file: Buffer): Contents {
  const lines = gunzipSync(file).toString().trim().split("\n");
  const [header, ...batches] = lines.map((line) => JSON.parse(line));
  const rowsOf = (name: string) =>
    batches.flatMap(({ table, rows }) => (table === name ? rows : []));
  return { header, batches, rowsOf };
}

/** The file as `edit` leaves it, with a checksum that is right. */
export function edited(file: Buffer, edit: (contents: Contents) => unknown) {
  const contents = contentsOf(file);
  edit(contents);
  const lines = [contents.header, ...contents.batches].map((line) => JSON.stringify(line));
  return gzipSync(lines.join("\n"), { level: 1 });
}

export async function restoreBytes(db: Database, bytes: Buffer) {
  const backup = await readBackup(Readable.from([bytes]));
  return backup.ok ? restore(db, backup.value) : backup;
}

export async function importBytes(db: Database, bytes: Buffer) {
  const { id } = await db.instructor.findFirstOrThrow();
  return importSession(db, id, Readable.from([bytes]));
}

export async function tableNames(db: Database) {
  const found = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables
    WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations'`;
  return found.map(({ name }) => name).sort();
}

/** A digest of each table, found with none of the archive's own code. */
export async function everything(db: Database) {
  const digests = (await tableNames(db)).map(
    (name) =>
      `SELECT '${name}' AS name, count(*)::int AS rows,
         md5(string_agg(to_jsonb(t)::text, '' ORDER BY md5(to_jsonb(t)::text))) AS digest
       FROM "${name}" t`,
  );
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SET LOCAL TIME ZONE 'UTC'`;
    return tx.$queryRawUnsafe<{ name: string; rows: number }[]>(
      `${digests.join(" UNION ALL ")} ORDER BY name`,
    );
  });
}
