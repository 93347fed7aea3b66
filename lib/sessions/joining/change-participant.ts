// What an instructor does about one person.

import { z } from "zod";
import { isDuplicate } from "@/lib/db/errors";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { freeName, identify, UNCLAIMED } from "./identity";
import { nameSchema } from "../name-schemas";
import { nameKey } from "../names";
import { erasePerson } from "../privacy/erase";
import type { Room } from "../live-session";
import { acceptSeatCode } from "./seat-codes";
import { giveSeatBack, standIn } from "../seating/stand-ins";
import { hasJoined } from "./join-status";

export const changeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: nameSchema }),
  z.object({ type: z.literal("extra-time"), on: z.boolean() }),
  z.object({ type: z.enum(["remove", "readmit", "release", "erase"]) }),
  /** They are really the person of this name on the class list. */
  z.object({ type: z.literal("identify"), as: z.string().max(100) }),
  /** The device that shows this seat code is theirs. */
  z.object({ type: z.literal("move"), seatCode: z.string().max(20) }),
]);

export type Change = z.infer<typeof changeSchema>;

/** Making a change twice, as a retry does, is the same as making it once. */
export async function changePerson(room: Room, id: string, change: Change): Promise<Result> {
  const person = room.people.get(id);
  if (!person) return refuse("That person is not in this session.");
  if (person.erased) return change.type === "erase" ? DONE : refuse("That person has been erased.");
  switch (change.type) {
    case "erase":
      return erasePerson(room, id);
    case "rename":
      return rename(room, id, change.name);
    case "identify":
      return room.queue.run(() => identify(room, id, change.as));
    case "move":
      return room.queue.run(() => acceptSeatCode(room, id, change.seatCode));
    case "extra-time":
      await room.updatePerson(id, { extraTime: change.on });
      await honourExtraTime(room.tables, room.people);
      return DONE;
    case "remove":
      await room.updatePerson(id, { removed: true });
      await standIn(room, id, "instructor");
      return DONE;
    case "readmit":
      await room.updatePerson(id, { removed: false });
      await giveSeatBack(room, id, "instructor");
      return DONE;
    case "release":
      return release(room, id);
  }
}

async function release(room: Room, id: string): Promise<Result> {
  const freed = await room.queue.run(async () => {
    const holder = room.people.get(id);
    if (!holder || !hasJoined(holder)) return DONE;
    if (holder.listedName === null) return refuse("That name is not from the class list.");
    // Before the first game there is nothing of theirs to keep.
    if (room.activity) await freeName(room, holder);
    else await room.updatePerson(id, UNCLAIMED);
    return DONE;
  });
  if (freed.ok) await standIn(room, id, "instructor");
  return freed;
}

async function rename(room: Room, id: string, name: string): Promise<Result> {
  try {
    await room.updatePerson(id, { name, nameKey: nameKey(name) });
    return DONE;
  } catch (error) {
    if (isDuplicate(error)) return refuse(`Someone else in this session is called ${name}.`);
    throw error;
  }
}
