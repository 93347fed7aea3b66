import { createHash } from "node:crypto";
import type { Database } from "@/lib/db/database";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_PARTICIPANTS } from "./limits";
import { distinctName, nameKey } from "./names";
import type { Person, Room } from "./room";

const hashOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

/** A token, kept in a cookie, is all that says who a participant is. A name never does. */
export function personWith(room: Room, token: string): Person | undefined {
  const tokenHash = hashOf(token);
  return [...room.people.values()].find((person) => person.tokenHash === tokenHash);
}

/** Joining twice with one token, as a retry does, makes one person. */
export function join(
  db: Database,
  room: Room,
  typedName: string,
  token: string,
): Promise<Result<Person>> {
  return room.queue.run(async () => {
    const known = personWith(room, token);
    if (known) return accept(known);
    if (room.people.size >= MOST_PARTICIPANTS) {
      return refuse(`This session is full: it takes ${MOST_PARTICIPANTS} people.`);
    }
    const name = distinctName(
      typedName,
      new Set([...room.people.values()].map((person) => person.nameKey)),
    );
    const person = await db.participant.create({
      data: { sessionId: room.session.id, name, nameKey: nameKey(name), tokenHash: hashOf(token) },
    });
    room.people.set(person.id, person);
    room.presence.heard(person.id);
    room.changed();
    return accept(person);
  });
}
