import type { Database } from "@/lib/db/database";
import { MOST_MINUTES } from "@/lib/tables/limits";

/** The longest clock, since a table that bargains aloud may store nothing for all of it. */
const ABANDONED_MS = MOST_MINUTES * 60_000;

/**
 * The ids of the sessions with a table that was lately in play, and is not paused. The entry that a
 * start itself writes is no sign of play, or a game would be found again by each next start.
 */
export async function sessionsInPlay(db: Database): Promise<string[]> {
  const since = new Date(Date.now() - ABANDONED_MS);
  const found = await db.$queryRaw<{ id: string }[]>`
    WITH recent AS MATERIALIZED (
      SELECT id, "activityId" FROM "Table" WHERE NOT "over" AND ${since} < (
        SELECT at FROM "Entry"
        WHERE "tableId" = "Table".id AND NOT events @> '[{"type":"table/recovered"}]'
        ORDER BY sequence DESC LIMIT 1))
    SELECT DISTINCT "sessionId" AS id FROM recent JOIN "Activity" ON "Activity".id = "activityId"
    WHERE (
      SELECT events @> '[{"type":"table/paused"}]' FROM "Entry"
      WHERE "tableId" = recent.id
        AND (events @> '[{"type":"table/paused"}]' OR events @> '[{"type":"table/resumed"}]')
      ORDER BY sequence DESC LIMIT 1) IS NOT TRUE`;
  return found.map(({ id }) => id);
}
