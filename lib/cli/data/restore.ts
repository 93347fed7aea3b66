import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { readBackup, restore } from "@/lib/archive/backup";
import type { Archive } from "@/lib/archive/file";
import { LIMITS, tooLarge } from "@/lib/archive/limits";
import type { Database } from "@/lib/db/database";
import { LINK_NAME } from "@/lib/db/peer-link";
import { refuse, type Result } from "@/lib/engine/result";
import { whereDataIs } from "./data-folder";
import { contentsOf, withDatabase } from "@/lib/server/database";
import { Failure } from "@/lib/failure.js";
import { cannot } from "../file-faults";

const refusal = (reason: string): Failure => new Failure(`${reason} Nothing was changed.`);

export async function restoreFrom(
  file: string,
  { data, replace }: { data: string; replace?: true },
): Promise<void> {
  const backup = await read(file).catch((error: unknown) => {
    throw cannot("read", file, error);
  });
  if (!backup.ok) throw refusal(backup.reason);

  const where = whereDataIs(data);
  await withDatabase(data, async (db) => {
    if (await isServed(db))
      throw refusal(`Corner Office is running on the database ${where}. Stop it.`);
    if (!replace && (await db.instructor.count()) > 0) {
      throw refusal(
        `The database ${where} holds ${await contentsOf(db)}. To erase them, back them up and add --replace.`,
      );
    }
    const restored = await restore(db, backup.value);
    if (!restored.ok) throw refusal(restored.reason);
    console.log(`Restored ${await contentsOf(db)} to the database ${where}.`);
  });
}

async function read(file: string): Promise<Result<Archive>> {
  if ((await stat(file)).size > LIMITS.backup.packed) return refuse(tooLarge("backup", "packed"));
  return readBackup(createReadStream(file));
}

/** Each app listens to a server on a connection of its own, and so does this command. */
async function isServed(db: Database): Promise<boolean> {
  const listeners = await db.$queryRaw<unknown[]>`
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = ${LINK_NAME}`;
  return listeners.length > 1;
}
