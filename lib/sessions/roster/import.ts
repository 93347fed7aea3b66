// Puts a class list into a session. Each person on it waits as a row that nobody holds yet.

import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { LONGEST_NAME, MOST_PARTICIPANTS } from "../limits";
import { distinctName, nameKey } from "../names";
import type { Person, Room } from "../room";
import { readRoom } from "../stored-room";
import { addressIn, tidy } from "./cells";
import { LONGEST_CELL } from "./limits";
import { matchRoster } from "./match";
import type { Listed } from "./people";

const cell = z.string().max(LONGEST_CELL).transform(tidy);

export const importSchema = z.object({
  people: z
    .array(
      z.object({
        name: cell.refine(Boolean),
        email: cell.transform(addressIn).nullable(),
        group: cell.transform((group) => group || null).nullable(),
      }),
    )
    .max(MOST_PARTICIPANTS),
  /** Whether to take off those of an earlier list who are not on this one and have not joined. */
  replace: z.boolean(),
});

export type Import = z.infer<typeof importSchema>;

interface Plan {
  added: Listed[];
  known: { person: Person; entry: Listed }[];
  absent: Person[];
}

function planImport(room: Room, list: Listed[]): Plan {
  const people = [...room.people.values()];
  const matches = matchRoster(list, people);
  const matched = new Set(matches);
  return {
    added: list.filter((_, index) => !matches[index]),
    known: list.flatMap((entry, index) => {
      const person = matches[index];
      return person ? { person, entry } : [];
    }),
    absent: people.filter((one) => !matched.has(one) && one.tokenHash === null && !one.removed),
  };
}

export function importRoster(room: Room, { people, replace }: Import): Promise<Result> {
  return room.queue.run(async () => {
    const { db } = room.services;
    const { added, known, absent } = planImport(room, people);
    const leaving = new Set(replace ? absent.filter(({ released }) => !released) : []);
    const staying = [...room.people.values()].filter((person) => !leaving.has(person));
    if (staying.length + added.length > MOST_PARTICIPANTS) {
      return refuse(
        `That would make ${staying.length + added.length} people, and a session takes ${MOST_PARTICIPANTS}.`,
      );
    }

    const taken = new Set(staying.map((person) => person.nameKey));
    function naming({ name: listedName }: Listed): Pick<Person, "name" | "nameKey"> {
      const name = distinctName(shortened(listedName), taken);
      taken.add(nameKey(name));
      return { name, nameKey: nameKey(name) };
    }
    const updates = known.flatMap(({ person, entry }) => {
      const { name: listedName } = entry;
      const [email, group] = [entry.email ?? person.email, entry.group ?? person.group];
      const respelt = listedName !== person.listedName;
      if (!respelt && email === person.email && group === person.group) return [];
      // Someone who has joined keeps the name that their table knows.
      const renamed = respelt && person.tokenHash === null && taken.delete(person.nameKey);
      const data = { listedName, email, group, ...(renamed && naming(entry)) };
      return db.participant.update({ where: { id: person.id }, data });
    });
    const unclaimed = { id: { in: replace ? absent.map(({ id }) => id) : [] }, tokenHash: null };
    await db.$transaction([
      db.participant.deleteMany({ where: { ...unclaimed, released: false } }),
      // A game may refer to these, so their rows stay.
      db.participant.updateMany({ where: unclaimed, data: { removed: true } }),
      ...updates,
      db.participant.createMany({
        data: added.map((entry) => ({
          ...entry,
          ...naming(entry),
          listedName: entry.name,
          sessionId: room.session.id,
        })),
      }),
    ]);
    await readRoom(room);
    return DONE;
  });
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}
