// What an instructor does about one person.

import { z } from "zod";
import { isDuplicate } from "@/lib/db/errors";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { honourExtraTime } from "@/lib/tables/extra-time";
import { nameSchema } from "./name-schemas";
import { nameKey } from "./names";
import { erasePerson } from "./privacy/erase";
import type { Person, Room } from "./room";
import { giveSeatBack, standIn } from "./stand-ins";
import { standingOf } from "./standing";
import { readRoom } from "./stored-room";

export const changeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: nameSchema }),
  z.object({ type: z.literal("extra-time"), on: z.boolean() }),
  z.object({ type: z.enum(["remove", "readmit", "release", "erase"]) }),
  /** They are really the person of this name on the class list. */
  z.object({ type: z.literal("identify"), as: z.string().max(100) }),
]);

export type Change = z.infer<typeof changeSchema>;

const NO_SEAT_CODE = { seatCodeHash: null, seatCodeUntil: null };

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
    case "extra-time":
      await room.updatePerson(id, { extraTime: change.on });
      await honourExtraTime(room.tables, room.people);
      return DONE;
    case "remove":
      await room.updatePerson(id, { removed: true, ...NO_SEAT_CODE });
      await standIn(room, id, "instructor");
      return DONE;
    case "readmit":
      await room.updatePerson(id, { removed: false });
      await giveSeatBack(room, id, "instructor");
      return DONE;
    case "release":
      if (person.listedName === null) return refuse("That name is not from the class list.");
      await room.updatePerson(id, { tokenHash: null, released: true, ...NO_SEAT_CODE });
      await standIn(room, id, "instructor");
      return DONE;
  }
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

type Identity = Pick<Person, "name" | "nameKey" | "listedName" | "email" | "group">;

function identityOf({ name, nameKey, listedName, email, group }: Person): Identity {
  return { name, nameKey, listedName, email, group };
}

/** The two rows trade names, so that the seat, the moves and the device stay with who made them. */
async function identify(room: Room, id: string, name: string): Promise<Result> {
  const person = room.people.get(id);
  const other = [...room.people.values()].find((each) => each.name === name);
  if (!person || !other) return refuse("The class list has changed. Choose again.");
  if (person === other) return DONE;
  if (standingOf(person) !== "joined" || standingOf(other) !== "expected")
    return refuse("Choose someone on the class list who has not joined.");
  const { db } = room.services;
  const { participant } = db;
  const unheld = { id: other.id, tokenHash: null };
  // A name that was typed leaves nobody to wait for.
  const vacated = {
    ...identityOf(person),
    extraTime: person.extraTime,
    removed: !person.listedName,
  };
  await db.$transaction([
    participant.update({ where: unheld, data: { nameKey: ` ${other.id}` } }),
    participant.update({
      where: { id },
      data: {
        ...identityOf(other),
        extraTime: other.extraTime || (!person.listedName && person.extraTime),
      },
    }),
    person.listedName === null && !other.released
      ? participant.delete({ where: unheld })
      : participant.update({ where: unheld, data: vacated }),
  ]);
  await readRoom(room);
  await honourExtraTime(room.tables, room.people);
  return DONE;
}
