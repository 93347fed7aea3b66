// Everything in a database as one file, which either kind of database can take back.

import type { Database } from "@/lib/db/database";
import type { Result } from "@/lib/engine/result";
import { orRefusal } from "./bad-file";
import { quoted } from "./catalog";
import { EXTENSION, pack, unpack, type Archive } from "./file";
import { inOneMoment, insertBatch, readBatches, tableFor } from "./rows";
import { readInSlices } from "./slices";

/** The names sort by age. With no time zone given, it uses this computer's. */
export function backupName(timeZone: string | null = null): string {
  const moment = new Date()
    .toLocaleString("sv-SE", { timeZone: timeZone ?? undefined })
    .replace(/\D/g, "-");
  return `backup-${moment}.${EXTENSION}`;
}

/** It is made whole in memory, so that a slow disk or download never holds the database. */
export async function makeBackup(db: Database): Promise<Result<Buffer>> {
  const packed = (tables: AsyncIterable<string>[]): Promise<Buffer> => pack("backup", ...tables);
  if (await isEmbedded(db)) return orRefusal(readInSlices(db, packed));
  // On a server this takes one connection of several, and nobody waits for it.
  return orRefusal(
    inOneMoment(db, (tx, catalog) => packed(catalog.map((table) => readBatches(tx, table)))),
  );
}

async function isEmbedded(db: Database): Promise<boolean> {
  const [{ version }] = await db.$queryRaw<[{ version: string }]>`SELECT version()`;
  return version.includes("PGlite");
}

export function readBackup(bytes: AsyncIterable<Uint8Array>): Promise<Result<Archive>> {
  return orRefusal(unpack("backup", bytes));
}

/** Replaces all that the database holds, or else changes nothing. No app may be serving it. */
export function restore(db: Database, backup: Archive): Promise<Result<void>> {
  return orRefusal(
    inOneMoment(db, async (tx, catalog) => {
      const all = catalog.map(({ name }) => quoted(name)).join(", ");
      await tx.$executeRawUnsafe(`TRUNCATE ${all}`);
      for await (const batch of backup) await insertBatch(tx, tableFor(catalog, batch), batch.rows);
      // Any of these may have been ended since the backup, and must not come back.
      await tx.pairing.deleteMany();
      await tx.signIn.deleteMany();
      // This comes last, because a rollback does not undo it.
      for (const { name, serial } of catalog) {
        if (!serial) continue;
        await tx.$executeRawUnsafe(
          `SELECT setval(pg_get_serial_sequence($1, $2), greatest(max(${quoted(serial)}), 1)) FROM ${quoted(name)}`,
          quoted(name),
          serial,
        );
      }
    }),
  );
}
