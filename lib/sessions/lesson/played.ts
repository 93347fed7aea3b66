import type { Database } from "@/lib/db/database";

/** The id of the scenario of each game that a session has launched, in order. */
export async function scenariosLaunched(
  db: Pick<Database, "activity">,
  sessionId: string,
): Promise<string[]> {
  const activities = await db.activity.findMany({
    where: { sessionId },
    select: { scenarioId: true, game: true },
    orderBy: { number: "asc" },
  });
  return activities.map(({ scenarioId, game }) => scenarioId ?? game);
}
