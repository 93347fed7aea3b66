// What is done with a file from elsewhere. The tests run it under caps.

import { Readable } from "node:stream";
import { orRefusal } from "@/lib/archive/bad-file";
import { unpack, type Batch } from "@/lib/archive/file";
import type { Kind } from "@/lib/archive/limits";
import { openDatabase, type DatabaseLocation, type OpenDatabase } from "@/lib/db/open";
import { listSessions } from "@/lib/sessions/listing";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { everything, importBytes, restoreBytes } from "./files";

export function batchesOf(bytes: Uint8Array | Iterable<Uint8Array>, kind: Kind = "session") {
  async function batches() {
    const all: Batch[] = [];
    const source = Readable.from(bytes instanceof Uint8Array ? [bytes] : bytes);
    for await (const batch of await unpack(kind, source)) all.push(batch);
    return all;
  }
  return orRefusal(batches());
}

let opening: Promise<OpenDatabase> | undefined;

/** Restores or imports a file, and says whether that changed any row. */
export async function take(location: DatabaseLocation, kind: Kind, file: Buffer) {
  const { db } = await (opening ??= openDatabase(location));
  const before = JSON.stringify(await everything(db));
  const result = await (kind === "backup" ? restoreBytes(db, file) : importBytes(db, file));
  return { result, changed: JSON.stringify(await everything(db)) !== before };
}

/** Opens a session and deletes it. Gives its date as the list of sessions had it. */
export async function openAndDelete(id: string) {
  const { db } = await opening!;
  const sessions = new LiveSessions(db);
  const session = (await sessions.find(id))!;
  const listed = await listSessions(db, session.row.instructorId);
  await sessions.close();
  await db.session.delete({ where: { id } });
  return listed.find((session) => session.id === id)!.createdAt.getTime();
}
