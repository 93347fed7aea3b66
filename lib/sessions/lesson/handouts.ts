// Briefs that the instructor sends out as files. The app cannot see who reads one, so each counts as read.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "../live-session";
import { lessonOf } from "./lesson";
import { seatListOf } from "./overview";
import { preparedFor, withPrepared } from "./preparation";

/** Taking them back frees the role of everyone who has not opened their brief through their link. */
export function setHandedOut(
  session: LiveSession,
  plannedId: string,
  handedOut: boolean,
): Promise<Result> {
  return session.change(async (writer) => {
    const planned = lessonOf(session.row).games.find(({ id }) => id === plannedId);
    const about = planned && (await session.scenario(planned.game))?.game.about;
    if (!planned?.tables || !about?.roles) return refuse("Plan the tables of a case first.");
    const changes = seatListOf(session, planned, about).flatMap(({ id, role }) => {
      const person = session.participants.get(id);
      if (!person || preparedFor(person, planned.game).opened) return [];
      const preparation = withPrepared(person, planned.game, { role: handedOut ? role : null });
      return { where: { id }, data: { preparation } };
    });
    await writer.commit(async (db) => {
      for (const change of changes) await db.participant.update(change);
    });
    return DONE;
  });
}
