import { hashOf } from "@/lib/auth/secrets";
import { isDuplicate } from "@/lib/db/errors";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { rowFor } from "./identity";
import { hasJoined } from "./join-status";
import { preparedElsewhere } from "../lesson/other-sections";
import { MOST_PARTICIPANTS } from "../limits";
import { distinctName, nameKey, shortened } from "../names";
import type { Participant, LiveSession } from "../live-session";
import type { SessionWriter, Write } from "../session-writer";

/** Why nobody new may join, or null if they may. */
export function whyClosed({ row }: LiveSession): string | null {
  if (row.archived) return "This session is over, and takes nobody new.";
  return row.locked ? "Your instructor has locked the door. Ask them to let you in." : null;
}

/** Whose each token was when it was last seen. Every move asks, and a hall has hundreds. */
const lastHolders = new WeakMap<LiveSession, Map<string, string>>();

/** A token, kept in a cookie, is all that says who a participant is. A name never does. */
export function personWith(session: LiveSession, token: string): Participant | undefined {
  const tokenHash = hashOf(token);
  const holders = lastHolders.get(session) ?? new Map<string, string>();
  const last = session.participants.get(holders.get(tokenHash) ?? "");
  if (last?.tokenHash === tokenHash) return last;
  const found = [...session.participants.values()].find((person) => person.tokenHash === tokenHash);
  if (found) lastHolders.set(session, holders.set(tokenHash, found.id));
  return found;
}

/** Joining twice with one token, as a retry does, makes one person. */
export function join(
  session: LiveSession,
  typedName: string,
  token: string,
  listing?: Pick<Participant, "studentId" | "listedName" | "email" | "group" | "extraTime">,
): Promise<Result<Participant>> {
  return enter(session, token, async () => {
    if (session.participants.size >= MOST_PARTICIPANTS) {
      return refuse(`This session is full: it takes ${MOST_PARTICIPANTS} people.`);
    }
    if (listing?.studentId && participantOf(session, listing.studentId))
      return refuse("The class list has changed. Try again.");
    const name = distinctName(
      shortened(typedName),
      new Set([...session.participants.values()].map((person) => person.nameKey)),
    );
    const data = {
      ...listing,
      sessionId: session.row.id,
      name,
      nameKey: nameKey(name),
      tokenHash: hashOf(token),
    };
    const studentId = listing?.studentId ?? null;
    return accept(async (db) => {
      const prepared = await preparedElsewhere(db, session.row, studentId ? [studentId] : []);
      // Prisma keeps its plan for a `create`, and would make one afresh for a `createMany`.
      const preparation = prepared.get(studentId);
      return [await db.participant.create({ data: { ...data, preparation } })];
    });
  });
}

/** Of two who pick one name at once, the database lets one through. */
export function pickName(
  session: LiveSession,
  personId: string,
  token: string,
): Promise<Result<Participant>> {
  return enter(session, token, async (writer) => {
    const picked = session.participants.get(personId);
    if (!picked) return refuse("The class list has changed. Pick again.");
    const where = { id: await rowFor(session, writer, picked), tokenHash: null, removed: false };
    const data = { tokenHash: hashOf(token), joinedAt: new Date() };
    return accept((db) => db.participant.updateManyAndReturn({ where, data }));
  });
}

/** What a course's list says of a student. */
export type Enrolled = Pick<Participant, "id" | "name" | "email" | "group" | "extraTime">;

export function participantOf(session: LiveSession, studentId: string): Participant | undefined {
  return [...session.participants.values()].find((person) => person.studentId === studentId);
}

/**
 * For a student whose private link has proved who they are. If they are already in, this device
 * takes over from the other, even through a locked door. One from another section gets a new row.
 */
export async function joinAsStudent(
  session: LiveSession,
  { id: studentId, name, email, group, extraTime }: Enrolled,
  token: string,
): Promise<Result<Participant>> {
  const person = participantOf(session, studentId);
  if (!person)
    return join(session, name, token, { studentId, listedName: name, email, group, extraTime });
  if (person.removed) return refuse("Your instructor has removed you from this session.");
  if (!hasJoined(person)) return pickName(session, person.id, token);
  await session.updateParticipant(person.id, { tokenHash: hashOf(token) });
  session.presence.heard(person.id);
  return accept(person);
}

/** The steps that both ways of joining share. `admit` gives the write that puts the token on a row. */
function enter(
  session: LiveSession,
  token: string,
  admit: (writer: SessionWriter) => Promise<Result<Write<Participant[]>>>,
): Promise<Result<Participant>> {
  return session.change(async function attempt(writer): Promise<Result<Participant>> {
    const known = personWith(session, token);
    if (known) return accept(known);
    const closed = whyClosed(session);
    if (closed) return refuse(closed);
    try {
      const write = await admit(writer);
      if (!write.ok) return write;
      const [person] = await writer.saveParticipants(write.value);
      if (!person) return refuse("That name has been taken. If it is yours, tell your instructor.");
      session.presence.heard(person.id);
      return accept(person);
    } catch (error) {
      // Another app on the same database may have been first with this name or this token.
      if (isDuplicate(error) && (await writer.reload())) return attempt(writer);
      throw error;
    }
  });
}
