// What an erasure means for an app that already has the session in memory.

import type { Database } from "@/lib/db/database";
import type { Participant } from "../live-session";
import type { SessionState } from "../session-writer";

/** How many people had been erased from each session when its tables were last cleared. */
const cleared = new WeakMap<SessionState, number>();

/** It only ever rises, so whatever is cached under a lower count may hold someone's words. */
export function erasures(people: Iterable<Participant>): number {
  return [...people].filter(({ erased }) => erased).length;
}

/**
 * Removes erased people's words from the session's tables. `people` are as the database has them.
 */
export async function forgetErased(
  db: Database,
  session: SessionState,
  people: Participant[],
): Promise<void> {
  const count = erasures(people);
  if (count === (cleared.get(session) ?? 0)) return;
  const tables = new Map(session.activity?.tables.map(({ table }) => [table.id, table]));
  const where = { tableId: { in: [...tables.keys()] }, participant: { erased: true } };
  const [messages, texts] = await Promise.all([
    db.message.findMany({ where }),
    db.userText.findMany({ where }),
  ]);
  for (const { tableId, id } of messages) tables.get(tableId)?.journal.eraseMessage(id);
  for (const { tableId, id, text } of texts) tables.get(tableId)?.keepText(id, text);
  cleared.set(session, count);
}
