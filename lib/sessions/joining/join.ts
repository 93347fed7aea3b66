// The two ways to join: typing a name, or picking one from the class list.

import { hashOf } from "@/lib/auth/secrets";
import { isDuplicate } from "@/lib/db/errors";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { rowFor } from "./identity";
import { MOST_PARTICIPANTS } from "../limits";
import { distinctName, nameKey } from "../names";
import type { Participant, LiveSession } from "../live-session";
import { readSession } from "../read-session";

/** Why nobody new may join, or null if they may. */
export function whyClosed({ row }: LiveSession): string | null {
  if (row.archived) return "This session is over, and takes nobody new.";
  return row.locked ? "Your instructor has locked the door. Ask them to let you in." : null;
}

/** A token, kept in a cookie, is all that says who a participant is. A name never does. */
export function personWith(session: LiveSession, token: string): Participant | undefined {
  const tokenHash = hashOf(token);
  return [...session.participants.values()].find((person) => person.tokenHash === tokenHash);
}

/** Joining twice with one token, as a retry does, makes one person. */
export function join(
  session: LiveSession,
  typedName: string,
  token: string,
): Promise<Result<Participant>> {
  return enter(session, token, async () => {
    const closed = whyClosed(session);
    if (closed) return refuse(closed);
    if (session.participants.size >= MOST_PARTICIPANTS) {
      return refuse(`This session is full: it takes ${MOST_PARTICIPANTS} people.`);
    }
    const name = distinctName(
      typedName,
      new Set([...session.participants.values()].map((person) => person.nameKey)),
    );
    const person = await session.services.db.participant.create({
      data: { sessionId: session.row.id, name, nameKey: nameKey(name), tokenHash: hashOf(token) },
    });
    return accept(person);
  });
}

/** Of two who pick one name at once, the database lets one through. */
export function pickName(
  session: LiveSession,
  personId: string,
  token: string,
): Promise<Result<Participant>> {
  return enter(session, token, async () => {
    const closed = whyClosed(session);
    if (closed) return refuse(closed);
    const picked = session.participants.get(personId);
    if (!picked) return refuse("The class list has changed. Pick again.");
    const [person] = await session.services.db.participant.updateManyAndReturn({
      where: { id: await rowFor(session, picked), tokenHash: null, removed: false },
      data: { tokenHash: hashOf(token), joinedAt: new Date() },
    });
    if (!person) return refuse("That name has been taken. If it is yours, tell your instructor.");
    // People are kept in the order that they came.
    session.participants.delete(person.id);
    return accept(person);
  });
}

/** The steps that both ways of joining share. `admit` writes the token to a participant's row. */
function enter(
  session: LiveSession,
  token: string,
  admit: () => Promise<Result<Participant>>,
): Promise<Result<Participant>> {
  async function attempt(): Promise<Result<Participant>> {
    const known = personWith(session, token);
    if (known) return accept(known);
    const admitted = await admit();
    if (!admitted.ok) return admitted;
    const { id } = admitted.value;
    session.participants.set(id, admitted.value);
    session.presence.heard(id);
    session.changed([id]);
    return admitted;
  }
  // Another app on the same database may have been first with this name or this token.
  const untilStored = (): Promise<Result<Participant>> =>
    attempt().catch(async (error: unknown) => {
      if (isDuplicate(error) && (await readSession(session))) return untilStored();
      throw error;
    });
  return session.queue.run(untilStored);
}
