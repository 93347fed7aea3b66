// What an instructor does to tables in play.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Control } from "@/lib/tables/requests";
import type { Room } from "./room";

const GONE = refuse("That table belongs to an earlier game.");

/** With no `tableId` it goes to every table, and is refused only if every one refuses it. */
export async function control(
  room: Room,
  tableId: string | null,
  id: string,
  order: Control,
): Promise<Result> {
  const tables = room.tables.filter(({ table }) => tableId === null || table.id === tableId);
  const results = await Promise.all(
    tables.map((running) => running.submit({ id, by: "instructor", order })),
  );
  return results.find((result) => result.ok) ?? results[0] ?? GONE;
}

/** Gives a person a bot's seat: their own if they had one, else at `tableId`, else wherever one is. */
export function seatPerson(
  room: Room,
  personId: string,
  tableId: string | null,
  id: string,
): Promise<Result> {
  return room.queue.run(async () => {
    if (!room.people.has(personId)) return refuse("That person is not in this session.");
    const current = room.tableOf(personId);
    if (current && !current.table.isOver) return DONE;
    const playing = room.tables.filter(({ table }) => !table.isOver);
    const chosen =
      playing.find(({ table }) =>
        tableId === null ? table.formerSeats.has(personId) : table.id === tableId,
      ) ?? playing.find(({ table }) => table.seats.some((seat) => table.botAt(seat) !== null));
    if (!chosen) return refuse("No table in play has a bot whose seat could be taken.");
    return chosen.submit({
      id,
      by: "instructor",
      order: { type: "seat-person", participant: personId },
    });
  });
}
