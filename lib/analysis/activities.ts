import type { Database } from "@/lib/db/database";
import { titleOf } from "@/lib/games/registry";
import { erasures } from "@/lib/sessions/privacy/forget";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import type { ActivityName } from "./screen";

/**
 * An earlier activity is slow to read, so the one last looked at is kept. Once it is revealed, only
 * an erasure changes it.
 */
const lookedAt = new WeakMap<LiveSession, { activity: Activity; erased: number }>();

export async function findActivity(
  sessions: LiveSessions,
  session: LiveSession,
  number: number,
): Promise<Activity | null> {
  const kept = lookedAt.get(session);
  const erased = erasures(session.participants.values());
  if (kept?.erased !== erased) lookedAt.delete(session);
  else if (kept.activity.number === number) return kept.activity;
  const isEarlier = number < (session.activity?.number ?? 0);
  const activity = await sessions.activity(session, number);
  if (activity && isEarlier && !activity.tables.some(({ awaitsReveal }) => awaitsReveal))
    lookedAt.set(session, { activity, erased });
  return activity;
}

/** In the order that they were played. */
export async function listActivities(db: Database, sessionId: string): Promise<ActivityName[]> {
  const rows = await db.activity.findMany({ where: { sessionId }, orderBy: { number: "asc" } });
  return rows.map((row) => ({ number: row.number, game: titleOf(row) }));
}
