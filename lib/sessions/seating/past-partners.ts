import type { Database } from "@/lib/db/database";
import { isTableEvent, type StoredOccupant, type LoggedEvent } from "@/lib/tables/log/events";

/** Who sat at each table of a session's games so far, latecomers and leavers too. */
export async function tablesShared(db: Database, sessionId: string): Promise<string[][]> {
  const tables = await db.table.findMany({
    where: { activity: { sessionId } },
    select: {
      entries: {
        where: {
          OR: [{ sequence: 1 }, { events: { array_contains: [{ type: "table/seat-handed" }] } }],
        },
        select: { events: true },
      },
    },
  });
  return tables
    .map(({ entries }) =>
      entries
        .flatMap(({ events }) => (events as unknown as LoggedEvent[]).flatMap(occupantsIn))
        .flatMap((occupant) => ("participant" in occupant ? occupant.participant : [])),
    )
    .map((people) => [...new Set(people)])
    .filter(({ length }) => length > 0);
}

function occupantsIn(event: LoggedEvent): StoredOccupant[] {
  if (!isTableEvent(event)) return [];
  if (event.type === "table/opened") return event.holders;
  return event.type === "table/seat-handed" ? [event.holder] : [];
}
