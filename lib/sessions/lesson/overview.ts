// A stored lesson, read against the session's library and class list as they now are.

import type { Database } from "@/lib/db/database";
import type { About } from "@/lib/engine/game";
import { readLaunchSettings } from "../launch/settings";
import type { LiveSession } from "../live-session";
import type { Places } from "../seating/mending/mend";
import { agendaOf, type Agenda } from "./agenda";
import { lessonOf, type PlannedGame } from "./lesson";
import { forTheList, termsOf } from "./places";
import { scenariosLaunched } from "./played";
import { membersOf } from "./preparation";

export async function agendaIn(db: Database, session: LiveSession): Promise<Agenda> {
  const offered = await session.scenarios();
  return agendaOf(
    lessonOf(session.row),
    (scenario) => offered.find(({ id }) => id === scenario)?.game.about,
    await scenariosLaunched(db, session.row.id),
  );
}

/** Null for a game that is to be seated on the day. */
export function placesIn(session: LiveSession, planned: PlannedGame, about: About): Places | null {
  if (!planned.tables) return null;
  const people = membersOf(session);
  const { apart } = readLaunchSettings(session.row.launchSettings).seating;
  return forTheList(planned.tables, people, termsOf(planned, about, people, { apart, met: [] }));
}
