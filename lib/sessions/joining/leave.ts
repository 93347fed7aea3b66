// A person signs their device out, or whoever has borrowed it does.

import { isKeptApart, noDevice, UNCLAIMED } from "./identity";
import { whyClosed } from "./join";
import type { Participant, LiveSession } from "../live-session";

/** Once a game may refer to someone, a name is not enough to get back in, and it takes a seat code. */
function mayRejoinByName(session: LiveSession, person: Participant): boolean {
  return session.activity === null && !person.removed && whyClosed(session) === null;
}

/** A seat is kept for them, as for anyone who drops out. */
export function leave(session: LiveSession, { id, tokenHash }: Participant): Promise<void> {
  return session.change(async (writer) => {
    const person = session.participants.get(id);
    if (person?.tokenHash !== tokenHash) return;
    if (!mayRejoinByName(session, person)) return writer.updateParticipant(id, noDevice());
    if (person.listedName !== null || person.extraTime || isKeptApart(session, id))
      return writer.updateParticipant(id, UNCLAIMED);
    await writer.commit((db) => db.participant.deleteMany({ where: { id, tokenHash } }));
  });
}
