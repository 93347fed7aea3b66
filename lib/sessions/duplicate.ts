// A copy is built from a list of what is a setting, so a column added later is never copied unseen.

import type { Prisma, Session } from "@/lib/db/generated/client";
import { readLaunchSettings } from "./launch-settings";
import { distinctName, nameKey } from "./names";
import type { Room } from "./room";
import type { Rooms } from "./rooms";
import { askedQuestions, saveQuestions } from "./survey/questions";

/** A new session with the same options, survey questions and class list, and nothing that happened. */
export async function duplicate(
  rooms: Rooms,
  original: Room,
  labels: Pick<Session, "title" | "course">,
): Promise<Room> {
  const { instructorId, simulated, launchSettings, adapter, publicUrl, consentTerms } =
    original.session;
  const copy = await rooms.create({
    ...labels,
    ...{ instructorId, simulated, adapter, publicUrl, consentTerms },
  });
  const newIds = await copyClassList(original, copy);
  if (launchSettings) {
    const { seating, ...settings } = readLaunchSettings(launchSettings);
    const apart = seating.apart
      .map((ids) => ids.flatMap((id) => newIds.get(id) ?? []))
      .filter(({ length }) => length > 1);
    const copied = { ...settings, seating: { ...seating, apart } };
    await copy.update({ launchSettings: copied as Prisma.InputJsonValue });
  }
  await saveQuestions(copy, await askedQuestions(original));
  return copy;
}

/**
 * Under the names on the list, for their owners to pick again. Whoever was removed is left out.
 * Gives each one's id in the copy, by their id in the original.
 */
async function copyClassList(original: Room, copy: Room): Promise<Map<string, string>> {
  const { db } = copy.services;
  const listed = await db.participant.findMany({
    where: { sessionId: original.session.id, removed: false },
    orderBy: { joinedAt: "asc" },
  });
  const formerIds = new Map<string, string>();
  const taken = new Set<string>();
  const data = listed.flatMap(({ id, listedName, email, group }) => {
    if (listedName === null) return [];
    const name = distinctName(listedName, taken);
    taken.add(nameKey(name));
    formerIds.set(name, id);
    return { sessionId: copy.session.id, name, nameKey: nameKey(name), listedName, email, group };
  });
  const people = await db.participant.createManyAndReturn({ data });
  for (const person of people) copy.people.set(person.id, person);
  copy.changed();
  return new Map(people.map(({ id, name }) => [formerIds.get(name) ?? "", id]));
}
