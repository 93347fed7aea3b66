import type { Database } from "@/lib/db/database";
import type { Primer } from "@/lib/engine/optional/homework";
import type { Game } from "@/lib/engine/game";
import { readLaunchSettings } from "@/lib/sessions/launch/settings";
import { activitiesOf } from "@/lib/sessions/lesson/agenda";
import { lessonFor } from "@/lib/sessions/lesson/overview";
import { scenariosLaunched } from "@/lib/sessions/lesson/played";
import type { LiveSession } from "@/lib/sessions/live-session";

/** A game's rules, for the projector. */
export interface Briefing extends Pick<Primer, "rules"> {
  title: string;
}

/** The game in play, or else the lesson's next, or else the one that the Tables step has ready. */
async function gameAtHand(db: Database, session: LiveSession): Promise<Game | undefined> {
  if (session.tables.some(({ table }) => !table.isOver)) return session.activity?.game;
  const offered = await session.scenarios();
  const { games } = lessonFor(session, offered);
  const next =
    games[activitiesOf(games, await scenariosLaunched(db, session.row.id)).indexOf(null)];
  const { game } = next ?? readLaunchSettings(session.row.launchSettings, offered);
  return offered.find(({ id }) => id === game)?.game;
}

/** With no scenario named, it is for the game at hand. */
export async function briefingFor(
  db: Database,
  session: LiveSession,
  scenario: string,
): Promise<Briefing | null> {
  const named = /^[\w-]+$/.test(scenario) ? await session.scenario(scenario) : undefined;
  const game = named?.game ?? (await gameAtHand(db, session));
  return game?.primer ? { title: game.about.title, rules: game.primer.rules } : null;
}
