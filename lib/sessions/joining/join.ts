// The ways in: typing a name, or picking one from the class list.

import { hashOf } from "@/lib/auth/secrets";
import { isDuplicate } from "@/lib/db/errors";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { rowFor } from "./identity";
import { MOST_PARTICIPANTS } from "../limits";
import { distinctName, nameKey } from "../names";
import type { Person, Room } from "../live-session";
import { readRoom } from "../read-session";

/** Why nobody new may join, or null if they may. */
export function whyClosed({ session }: Room): string | null {
  if (session.archived) return "This session is over, and takes nobody new.";
  return session.locked ? "Your instructor has locked the door. Ask them to let you in." : null;
}

/** A token, kept in a cookie, is all that says who a participant is. A name never does. */
export function personWith(room: Room, token: string): Person | undefined {
  const tokenHash = hashOf(token);
  return [...room.people.values()].find((person) => person.tokenHash === tokenHash);
}

/** Joining twice with one token, as a retry does, makes one person. */
export function join(room: Room, typedName: string, token: string): Promise<Result<Person>> {
  return enter(room, token, async () => {
    const closed = whyClosed(room);
    if (closed) return refuse(closed);
    if (room.people.size >= MOST_PARTICIPANTS) {
      return refuse(`This session is full: it takes ${MOST_PARTICIPANTS} people.`);
    }
    const name = distinctName(
      typedName,
      new Set([...room.people.values()].map((person) => person.nameKey)),
    );
    const person = await room.services.db.participant.create({
      data: { sessionId: room.session.id, name, nameKey: nameKey(name), tokenHash: hashOf(token) },
    });
    return accept(person);
  });
}

/** Of two who pick one name at once, the database lets one through. */
export function pickName(room: Room, personId: string, token: string): Promise<Result<Person>> {
  return enter(room, token, async () => {
    const closed = whyClosed(room);
    if (closed) return refuse(closed);
    const picked = room.people.get(personId);
    if (!picked) return refuse("The class list has changed. Pick again.");
    const [person] = await room.services.db.participant.updateManyAndReturn({
      where: { id: await rowFor(room, picked), tokenHash: null, removed: false },
      data: { tokenHash: hashOf(token), joinedAt: new Date() },
    });
    if (!person) return refuse("That name has been taken. If it is yours, tell your instructor.");
    // People are kept in the order that they came.
    room.people.delete(person.id);
    return accept(person);
  });
}

/** What both ways in share. `admit` writes the token to a person's row. */
function enter(
  room: Room,
  token: string,
  admit: () => Promise<Result<Person>>,
): Promise<Result<Person>> {
  async function attempt(): Promise<Result<Person>> {
    const known = personWith(room, token);
    if (known) return accept(known);
    const admitted = await admit();
    if (!admitted.ok) return admitted;
    const { id } = admitted.value;
    room.people.set(id, admitted.value);
    room.presence.heard(id);
    room.changed([id]);
    return admitted;
  }
  // Another app on the same database may have been first with this name or this token.
  const untilStored = (): Promise<Result<Person>> =>
    attempt().catch(async (error: unknown) => {
      if (isDuplicate(error) && (await readRoom(room))) return untilStored();
      throw error;
    });
  return room.queue.run(untilStored);
}
