// What an instructor does to tables in play.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import { honourExtraTime } from "@/lib/tables/extra-time";
import type { Control } from "@/lib/tables/requests";
import { bestOffer } from "@/lib/tables/vacancies";
import type { Room } from "./room";
import { hasJoined } from "./standing";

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

/** Gives a person a bot's seat: at `tableId`, else their own if they had one, else wherever one is. */
export function seatPerson(
  room: Room,
  personId: string,
  tableId: string | null,
  id: string,
): Promise<Result> {
  return room.queue.run(async () => {
    if (!hasJoined(room.people.get(personId))) return refuse("That person is not in this session.");
    const current = room.tableOf(personId);
    if (current && !current.table.isOver) return DONE;
    const chosen =
      room.tables.find(({ table }) => table.id === tableId && !table.isOver) ??
      bestOffer(room.tables, personId)?.running;
    if (!chosen) return refuse("No table in play has a bot whose seat could be taken.");
    const seated = await chosen.submit({
      id,
      by: "instructor",
      order: { type: "seat-person", participant: personId },
    });
    await honourExtraTime([chosen], room.people);
    return seated;
  });
}
