import type { Database } from "@/lib/db/database";
import { findGame } from "@/lib/games/registry";
import type { Activity, Room } from "@/lib/sessions/room";
import type { Rooms } from "@/lib/sessions/rooms";
import type { ActivityName } from "./screen";

/** An earlier activity is slow to read and never changes, so the one last looked at is kept. */
const lookedAt = new WeakMap<Room, Activity>();

export async function findActivity(
  rooms: Rooms,
  room: Room,
  number: number,
): Promise<Activity | null> {
  const kept = lookedAt.get(room);
  if (kept?.number === number) return kept;
  const isEarlier = number < (room.activity?.number ?? 0);
  const activity = await rooms.activity(room, number);
  if (activity && isEarlier) lookedAt.set(room, activity);
  return activity;
}

/** In the order that they were played. */
export async function listActivities(db: Database, sessionId: string): Promise<ActivityName[]> {
  const rows = await db.activity.findMany({ where: { sessionId }, orderBy: { number: "asc" } });
  return rows.map(({ number, game }) => ({ number, game: findGame(game)?.about.title ?? game }));
}
