// The term needs the results of every game of a course. It gets them without opening any session.

import { sumBy } from "es-toolkit";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { summarise, type PlayedGame } from "./results";

/** Several courses' worth. A table's summary takes about a kilobyte. */
const MOST_TABLES = 10_000;

interface Stored {
  id: string;
  sessionId: string;
  tables: number;
  /** A log only grows, so a summary holds for as long as this is the same. */
  entries: number;
}

interface Summary extends Stored {
  game: Promise<PlayedGame | null>;
}

/** By activity, with the least recently used first. */
type Summaries = Map<string, Summary>;

const summariesOf = new WeakMap<LiveSessions, Summaries>();

/** Requests that come while it is being made share it. */
function summaryOf(sessions: LiveSessions, kept: Summaries, stored: Stored): Summary {
  const known = kept.get(stored.id);
  if (known?.entries === stored.entries) return known;
  const game = sessions.peek(stored.sessionId, stored.id).then((activity) => {
    // A table in play may be a move ahead of the count, or behind it.
    summary.entries = sumBy(activity?.tables ?? [], ({ log }) => log.sequence);
    return activity && summarise(activity);
  });
  game.catch(() => kept.delete(stored.id));
  const summary: Summary = { ...stored, game };
  return summary;
}

function trim(kept: Summaries): void {
  let excess = sumBy([...kept.values()], ({ tables }) => tables) - MOST_TABLES;
  for (const [id, { tables }] of kept) {
    if (excess <= 0) return;
    kept.delete(id);
    excess -= tables;
  }
}

/** By session, in the order that they were played. */
export async function playedGamesIn(
  sessions: LiveSessions,
  sessionIds: string[],
): Promise<Map<string, PlayedGame[]>> {
  const activities = await sessions.db.$queryRaw<Stored[]>`
    SELECT "Activity".id, "sessionId", count(*)::int AS tables,
      sum((SELECT max(sequence) FROM "Entry" WHERE "tableId" = "Table".id))::float AS entries
    FROM "Activity" JOIN "Table" ON "activityId" = "Activity".id
    WHERE "sessionId" = ANY(${sessionIds}::text[])
    GROUP BY "Activity".id ORDER BY "Activity".number`;
  const kept = summariesOf.get(sessions) ?? (new Map() as Summaries);
  summariesOf.set(sessions, kept);
  const played = new Map(sessionIds.map((id) => [id, [] as PlayedGame[]]));
  for (const stored of activities) {
    const summary = summaryOf(sessions, kept, stored);
    kept.delete(stored.id);
    kept.set(stored.id, summary);
    const game = await summary.game;
    if (game) played.get(stored.sessionId)?.push(game);
  }
  trim(kept);
  return played;
}

export async function playedGames(sessions: LiveSessions, id: string): Promise<PlayedGame[]> {
  return (await playedGamesIn(sessions, [id])).get(id) ?? [];
}
