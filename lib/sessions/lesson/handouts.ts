// Briefs that the instructor sends out as files. The app cannot see who reads one, so each counts as read.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "../live-session";
import { lessonOf } from "./lesson";
import { placesIn } from "./overview";
import { membersOf, preparedFor, withPrepared } from "./preparation";

/** Taking them back frees the role of everyone who has not opened their brief through their link. */
export function setHandedOut(
  session: LiveSession,
  plannedId: string,
  handedOut: boolean,
): Promise<Result> {
  return session.change(async (writer) => {
    const planned = lessonOf(session.row).games.find(({ id }) => id === plannedId);
    const about = planned && (await session.scenario(planned.game))?.game.about;
    const places = planned && about && placesIn(session, planned, about);
    if (!planned || !about?.roles || !places) return refuse("Plan the tables of a case first.");
    const { roles: titles } = about;
    const changes = membersOf(session).flatMap((person) => {
      const index = places.roles[person.id] ?? -1;
      const title = titles[index];
      if (title === undefined || preparedFor(person, planned.game).opened) return [];
      const role = handedOut ? { index, title } : null;
      const preparation = withPrepared(person, planned.game, { role });
      return { where: { id: person.id }, data: { preparation } };
    });
    await writer.commit(async (db) => {
      for (const change of changes) await db.participant.update(change);
    });
    return DONE;
  });
}
