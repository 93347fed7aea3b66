// A copy is built from a list of what is a setting, so a column added later is never copied unseen.

import type { Session } from "@/lib/db/generated/client";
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
    launchSettings: launchSettings ?? undefined,
  });
  await copyClassList(original, copy);
  await saveQuestions(copy, await askedQuestions(original));
  return copy;
}

/** Under the names on the list, for their owners to pick again. Whoever was removed is left out. */
async function copyClassList(original: Room, copy: Room): Promise<void> {
  const { db } = copy.services;
  const listed = await db.participant.findMany({
    where: { sessionId: original.session.id, removed: false },
    orderBy: { joinedAt: "asc" },
  });
  const taken = new Set<string>();
  const data = listed.flatMap(({ listedName, email, group }) => {
    if (listedName === null) return [];
    const name = distinctName(listedName, taken);
    taken.add(nameKey(name));
    return { sessionId: copy.session.id, name, nameKey: nameKey(name), listedName, email, group };
  });
  for (const person of await db.participant.createManyAndReturn({ data })) {
    copy.people.set(person.id, person);
  }
  copy.changed();
}
