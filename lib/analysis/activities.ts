import type { Database } from "@/lib/db/database";
import { findGame } from "@/lib/games/registry";
import { erasures } from "@/lib/sessions/privacy/forget";
import type { Activity, Room } from "@/lib/sessions/live-session";
import type { Rooms } from "@/lib/sessions/live-sessions";
import type { ActivityName } from "./screen";

/** An earlier activity is slow to read and only an erasure changes it, so the one last looked at is kept. */
const lookedAt = new WeakMap<Room, { activity: Activity; erased: number }>();

export async function findActivity(
  rooms: Rooms,
  room: Room,
  number: number,
): Promise<Activity | null> {
  const kept = lookedAt.get(room);
  const erased = erasures(room.people.values());
  if (kept?.erased !== erased) lookedAt.delete(room);
  else if (kept.activity.number === number) return kept.activity;
  const isEarlier = number < (room.activity?.number ?? 0);
  const activity = await rooms.activity(room, number);
  if (activity && isEarlier) lookedAt.set(room, { activity, erased });
  return activity;
}

/** In the order that they were played. */
export async function listActivities(db: Database, sessionId: string): Promise<ActivityName[]> {
  const rows = await db.activity.findMany({ where: { sessionId }, orderBy: { number: "asc" } });
  return rows.map(({ number, game }) => ({ number, game: findGame(game)?.about.title ?? game }));
}
