import type { Database } from "@/lib/db/database";
import { MIXED_STYLE } from "@/lib/engine/bot";
import { GAMES } from "@/lib/games/registry";
import { launch } from "./launch";
import { SAMPLE_TABLES } from "./limits";
import type { Room } from "./room";
import type { Rooms } from "./rooms";

/** A session in which bots are already playing the first game. */
export async function startSampleClass(
  db: Database,
  rooms: Rooms,
  instructorId: string,
): Promise<Room> {
  const { about } = GAMES[0];
  const room = await rooms.create({ instructorId, title: "Sample class", simulated: true });
  const table = Array<null>(about.seats.preferred[0] ?? about.seats.min).fill(null);
  const launched = await launch(db, room, {
    number: 1,
    game: about.id,
    options: {},
    pace: "standard",
    minutes: about.minutes,
    bots: MIXED_STYLE,
    seating: Array.from({ length: SAMPLE_TABLES }, () => table),
  });
  if (!launched.ok) throw new Error(launched.reason);
  return room;
}
