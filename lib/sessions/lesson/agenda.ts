// A lesson as a list of parts with their times.

import type { About } from "@/lib/engine/game";
import type { Lesson, PlannedGame } from "./lesson";

const DAY = 24 * 60;

export interface Part {
  /** A time of day, or the time since the lesson began, such as "1:05". */
  at: string;
  minutes: number;
}

export interface AgendaItem {
  id: string;
  /** Null for a scenario that has been deleted. */
  title: string | null;
  /** The number of the activity in which it was played. */
  activity: number | null;
  briefing: Part;
  play: Part;
  debrief: Part;
}

export interface Agenda {
  items: AgendaItem[];
  end: Part;
}

/** Each launch counts for the first planned game of that scenario that has not had one. */
export function activitiesOf(games: PlannedGame[], launched: string[]): (number | null)[] {
  const unclaimed: (string | null)[] = [...launched];
  return games.map(({ game }) => {
    const index = unclaimed.indexOf(game);
    if (index >= 0) unclaimed[index] = null;
    return index < 0 ? null : index + 1;
  });
}

/** A case's clock starts after its time to prepare, which those who prepared at home do not need. */
function minutesOf({ settings, homework }: PlannedGame, about: About | undefined): number {
  const preparing = about?.roles && !homework ? Number(settings.options.preparation ?? 0) : 0;
  return Math.max(0, Math.round(Number(settings.minutes)) || (about?.minutes ?? 0)) + preparing;
}

export function agendaOf(
  { startsAt, games }: Lesson,
  aboutOf: (scenario: string) => About | undefined,
  launched: string[],
): Agenda {
  const [hour = 0, minute = 0] = startsAt.split(":").map(Number);
  let gone = 0;
  function part(minutes: number): Part {
    const now = (hour * 60 + minute + gone) % DAY;
    gone += minutes;
    const hours = String(Math.floor(now / 60)).padStart(startsAt ? 2 : 1, "0");
    return { at: `${hours}:${String(now % 60).padStart(2, "0")}`, minutes };
  }
  const activities = activitiesOf(games, launched);
  const items = games.map((game, index) => ({
    id: game.id,
    title: aboutOf(game.game)?.title ?? null,
    activity: activities[index] ?? null,
    briefing: part(game.briefing),
    play: part(minutesOf(game, aboutOf(game.game))),
    debrief: part(game.debrief),
  }));
  return { items, end: part(gone) };
}

/** Going by the latest launch, and not by the clock. Undefined if that game is not in the plan. */
export function partReached(
  { items }: Agenda,
  activity: number | null,
  isPlaying: boolean,
): Part | undefined {
  if (activity === null) return items[0]?.briefing;
  return items.find((item) => item.activity === activity)?.[isPlaying ? "play" : "debrief"];
}
