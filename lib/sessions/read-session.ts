// Brings a room into line with what the database holds.

import type { Activity as ActivityRow } from "@/lib/db/generated/client";
import { findGame } from "@/lib/games/registry";
import { forgetErased } from "./privacy/forget";
import type { Activity, Room, RoomServices } from "./live-session";

/** Reads its people and its latest activity. False when the session is no longer there. */
export async function readRoom(room: Room): Promise<boolean> {
  const { version, services } = room;
  const found = await services.db.session.findUnique({
    where: { id: room.session.id },
    include: {
      participants: { orderBy: { joinedAt: "asc" } },
      activities: { orderBy: { number: "desc" }, take: 1 },
    },
  });
  if (!found) return false;
  await forgetErased(room, found.participants);
  if (room.version !== version) return readRoom(room);

  const { participants, activities, ...session } = found;
  room.session = session;
  room.people.clear();
  for (const person of participants) room.people.set(person.id, person);
  const [latest] = activities;
  if (latest && latest.id !== room.activity?.id)
    await room.run(await readActivity(services, latest));
  room.changed(room.people.keys());
  return true;
}

export async function readActivity(
  { store }: RoomServices,
  { id, number, game: gameId }: ActivityRow,
): Promise<Activity> {
  const game = findGame(gameId);
  if (!game) throw new Error(`This Corner Office does not have the game ${gameId}.`);
  return { id, number, game, tables: await store.load(id, game) };
}
