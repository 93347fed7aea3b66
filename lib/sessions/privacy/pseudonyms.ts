// A person's pseudonym is given when one is first needed, and stored so that it never changes.

import { createHash } from "node:crypto";
import { log } from "@/lib/log";
import type { Participant, LiveSession } from "../live-session";

// No colours, which would be taken for a seat's, and nothing that praises or blames.
const PLACES = (
  "Bay Beach Brook Cape Cave Cliff Coast Cove Creek Dale Delta Dune Fen Field Fjord Forest Glen " +
  "Grove Heath Hill Isle Lake Marsh Meadow Moor Ocean Peak Pond Reef Ridge River Valley"
).split(" ");
const ANIMALS = (
  "Badger Bison Crane Deer Dove Egret Elk Falcon Finch Gecko Hare Heron Ibis Koala Lark Lemur " +
  "Lynx Marten Moose Newt Orca Osprey Otter Owl Panda Puffin Raven Robin Seal Swan Tern Wren"
).split(" ");

/**
 * A different name for each person who has none, by their id. It is drawn from that random id, so
 * that it tells nothing of who they are or when they joined. Release 0.1.0 stored none, and its
 * exports have the names that this gives.
 */
export function newPseudonyms(
  people: Pick<Participant, "id" | "pseudonym">[],
): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set(people.map(({ pseudonym }) => pseudonym));
  for (const { id } of people.filter(({ pseudonym }) => pseudonym === null)) {
    for (let attempt = 0; !names.has(id); attempt++) {
      const [place = 0, animal = 0] = createHash("sha256").update(`${id} ${attempt}`).digest();
      // Numbers come in only when the plain names are nearly used up.
      const number = attempt < 20 ? "" : ` ${attempt - 18}`;
      const name = `${PLACES[place % PLACES.length]} ${ANIMALS[animal % ANIMALS.length]}${number}`;
      if (!taken.has(name)) names.set(id, name);
      taken.add(name);
    }
  }
  return names;
}

/** Stores a pseudonym for everyone who has none. If two apps do so at once, the first one's stand. */
export function givePseudonyms(session: LiveSession): Promise<void> {
  return session.change(async (writer) => {
    const given = newPseudonyms([...session.participants.values()]);
    if (given.size === 0) return;
    await writer.commit(
      (db) => db.$executeRaw`
      UPDATE "Participant" SET pseudonym = given.name
      FROM unnest(${[...given.keys()]}::text[], ${[...given.values()]}::text[]) AS given(id, name)
      WHERE "Participant".id = given.id AND pseudonym IS NULL`,
    );
  });
}

const giving = new WeakSet<LiveSession>();

/** A newcomer is "Someone" until theirs is stored, and the room's screens are then sent again. */
export function pseudonymOf(session: LiveSession, personId: string): string {
  const pseudonym = session.participants.get(personId)?.pseudonym;
  if (pseudonym === null && !giving.has(session)) {
    giving.add(session);
    givePseudonyms(session)
      .catch((error: unknown) => log.error({ error }, "Pseudonyms could not be stored."))
      .finally(() => giving.delete(session));
  }
  return pseudonym ?? "Someone";
}

/** What people are called wherever the room may see their results. */
export function shownNames(session: LiveSession): LiveSession["nameOf"] {
  return session.row.pseudonyms ? (id) => pseudonymOf(session, id) : session.nameOf;
}

export async function setPseudonyms(session: LiveSession, pseudonyms: boolean): Promise<void> {
  if (pseudonyms) await givePseudonyms(session);
  await session.update({ pseudonyms });
}
