import { nanoid } from "nanoid";
import { isKeptApart, UNCLAIMED } from "./identity";
import { whyClosed } from "./join";
import { hasLeft, LEFT } from "./join-status";
import { standIn } from "../seating/stand-ins";
import type { Participant, LiveSession } from "../live-session";

/** Whether anyone may have played or written. Until then there is nothing of theirs to keep. */
export function hasBegun({ activity, row }: LiveSession): boolean {
  return activity !== null || row.reflectionInClass;
}

/** After that, a name is not enough to get back in, and it takes a seat code. */
function mayRejoinByName(session: LiveSession, person: Participant): boolean {
  return !hasBegun(session) && !person.removed && whyClosed(session) === null;
}

/** A bot takes their seat at once. They get it back if they return before it is given away. */
export async function leave(session: LiveSession, person: Participant): Promise<void> {
  await signOut(session, person);
  if (hasLeft(session.participants.get(person.id))) await standIn(session, person.id, "person");
}

function signOut(session: LiveSession, { id, tokenHash }: Participant): Promise<void> {
  return session.change(async (writer) => {
    const person = session.participants.get(id);
    if (person?.tokenHash !== tokenHash) return;
    if (!mayRejoinByName(session, person))
      return writer.updateParticipant(id, { tokenHash: LEFT + nanoid() });
    if (person.listedName !== null || person.extraTime || isKeptApart(session, id))
      return writer.updateParticipant(id, UNCLAIMED);
    await writer.commit((db) => db.participant.deleteMany({ where: { id, tokenHash } }));
  });
}
