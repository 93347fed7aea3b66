// An import is written in many short statements, so a failed one leaves rows that must be removed.

import type { Database } from "@/lib/db/database";
import { log } from "@/lib/log";

/** Another app may still be writing an import that is younger than this. */
const ABANDONED_MS = 60 * 60_000;

/** If this fails too, the session stays hidden until `discardAbandonedImports` finds it. */
export async function discardImport(db: Database, sessionId: string): Promise<void> {
  try {
    const where = { activity: { sessionId } };
    for (const { id } of await db.table.findMany({ where, select: { id: true } }))
      await db.table.deleteMany({ where: { id } });
    await db.session.deleteMany({ where: { id: sessionId } });
  } catch (error) {
    log.warn({ error, session: sessionId }, "An unfinished import was not removed.");
  }
}

/** Removes what a crash in the middle of an import has left. */
export async function discardAbandonedImports(db: Database): Promise<void> {
  const where = { importingSince: { lt: new Date(Date.now() - ABANDONED_MS) } };
  for (const { id } of await db.session.findMany({ where, select: { id: true } }))
    await discardImport(db, id);
}
