import type { Database } from "@/lib/db/database";
import { findGame } from "@/lib/games/registry";
import type { ActivityName } from "./screen";

/** In the order that they were played. */
export async function listActivities(db: Database, sessionId: string): Promise<ActivityName[]> {
  const rows = await db.activity.findMany({ where: { sessionId }, orderBy: { number: "asc" } });
  return rows.map(({ number, game }) => ({ number, game: findGame(game)?.about.title ?? game }));
}
