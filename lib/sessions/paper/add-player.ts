// A player at a paper table needs no device, but is still a participant, with a seat and a report.

import { accept, refuse, type Result } from "@/lib/engine/result";
import { noDevice, rowFor } from "../joining/identity";
import { hasJoined } from "../joining/join-status";
import { MOST_PARTICIPANTS } from "../limits";
import type { LiveSession } from "../live-session";
import { nameKey } from "../names";

/** Gives the id of the person of that name, who is added if the session has none. A retry adds nobody. */
export function addPlayer(session: LiveSession, name: string): Promise<Result<string>> {
  return session.change(async (writer) => {
    const key = nameKey(name);
    const known = [...session.participants.values()].find((person) => person.nameKey === key);
    if (known?.removed) return refuse(`${known.name} was removed. Readmit them in the Lobby.`);
    if (known && hasJoined(known)) return accept(known.id);
    if (known) {
      const id = await rowFor(session, writer, known);
      await writer.updateParticipant(id, { ...noDevice(), joinedAt: new Date() });
      return accept(id);
    }
    if (session.participants.size >= MOST_PARTICIPANTS)
      return refuse(`This session is full: it takes ${MOST_PARTICIPANTS} people.`);
    const data = { sessionId: session.row.id, name, nameKey: key, ...noDevice() };
    const { id } = await writer.commit((db) => db.participant.create({ data }));
    return accept(id);
  });
}
