// A stored lesson, read against the session's library and class list as they now are.

import type { Database } from "@/lib/db/database";
import type { About } from "@/lib/engine/game";
import { alphabetical } from "@/lib/engine/phrase";
import type { Launchable } from "@/lib/games/registry";
import { fitted, readLaunchSettings } from "../launch/settings";
import type { LiveSession, Participant } from "../live-session";
import type { Places } from "../seating/mending/mend";
import { agendaOf, type Agenda } from "./agenda";
import { lessonOf, type Lesson, type PlannedGame } from "./lesson";
import { forTheList, termsOf } from "./places";
import { scenariosLaunched } from "./played";
import { membersOf } from "./preparation";

/** An option that no longer fits its game takes the default. */
export function lessonFor({ row }: LiveSession, offered: Launchable[]): Lesson {
  const lesson = lessonOf(row);
  const games = lesson.games.map((planned) => {
    const game = offered.find(({ id }) => id === planned.game)?.game;
    return game ? { ...planned, settings: fitted(game, planned.settings) } : planned;
  });
  return { ...lesson, games };
}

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

export interface PlannedSeat extends Pick<Participant, "id" | "name" | "email"> {
  table: number;
  role: { index: number; title: string } | null;
}

/** By name. */
export function seatListOf(
  session: LiveSession,
  planned: PlannedGame,
  about: About,
): PlannedSeat[] {
  const places = placesIn(session, planned, about);
  return [...session.participants.values()]
    .flatMap(({ id, name, email }) => {
      const table = places?.at[id];
      const index = places?.roles[id] ?? -1;
      const title = about.roles?.[index];
      return table
        ? { id, name, email, table, role: title === undefined ? null : { index, title } }
        : [];
    })
    .sort((a, b) => alphabetical(a.name, b.name));
}
