// Pooling a course's sections: a debrief takes in the tables at which they played the same game.

import { groupBy, isEqual, sortBy, uniqBy } from "es-toolkit";
import type { Database } from "@/lib/db/database";
import type { Activity as ActivityRow, Session } from "@/lib/db/generated/client";
import type { TableStatus } from "@/lib/engine/report/report";
import type { Activity, LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { givePseudonyms, pseudonymOf } from "@/lib/sessions/privacy/pseudonyms";
import { chartNames, isAttended, recordOf } from "@/lib/tables/records";
import { findActivity } from "./activities";
import { feltAt, type RatedTable } from "./survey/felt";

/** Another section's table. Its people go by pseudonyms, since they are not in the room. */
export interface PooledTable extends RatedTable {
  /** Its section and session, such as "Evening: Week 2". */
  from: string;
  names: string[];
  status: TableStatus;
  simulated: boolean;
}

type Played = ActivityRow & { session: Session };

const dayOf = ({ session, createdAt }: Played): number =>
  new Date(session.date ?? createdAt).getTime();

/** For each other section, its finished game of this scenario that was nearest in date. */
export async function counterparts(
  db: Database,
  { row }: LiveSession,
  activity: Activity,
): Promise<Played[]> {
  if (row.courseId === null || row.section === null) return [];
  const played = await db.activity.findMany({
    where: { game: activity.game.about.id, session: { courseId: row.courseId } },
    include: { session: true, tables: { where: { over: false }, select: { id: true }, take: 1 } },
  });
  const own = played.find(({ id }) => id === activity.id);
  if (!own) return [];
  const others = played.filter(
    ({ session: { section }, scenario, tables }) =>
      section !== null &&
      section !== row.section &&
      tables.length === 0 &&
      isEqual(scenario, own.scenario),
  );
  const nearestFirst = sortBy(others, [
    ({ session }) => session.section,
    (other) => Math.abs(dayOf(other) - dayOf(own)),
    ({ number }) => Math.abs(number - own.number),
    ({ createdAt }) => -createdAt.getTime(),
  ]);
  return uniqBy(nearestFirst, ({ session }) => session.section);
}

const isSecret = ({ tables }: Activity): boolean => tables.some(({ awaitsReveal }) => awaitsReveal);

/**
 * They are numbered on from the activity's own tables. Nothing is pooled before a reveal, on either
 * side, because one section's results would give away the other's points.
 */
export async function pooledTables(
  sessions: LiveSessions,
  own: LiveSession,
  activity: Activity,
): Promise<PooledTable[]> {
  if (!own.row.pooled.includes(activity.number) || isSecret(activity)) return [];
  const last = Math.max(...activity.tables.map(({ number }) => number));
  const pooled: PooledTable[] = [];
  for (const { sessionId, number } of await counterparts(sessions.db, own, activity)) {
    const session = await sessions.find(sessionId);
    const other = session && (await findActivity(sessions, session, number));
    if (!session || !other || isSecret(other)) continue;
    await givePseudonyms(session);
    const nameOf = (id: string): string => pseudonymOf(session, id);
    for (const table of other.tables) {
      pooled.push({
        from: `${session.row.section}: ${session.row.title}`,
        record: { ...recordOf(table, nameOf), number: last + pooled.length + 1 },
        felt: feltAt(session, table),
        names: chartNames(table, nameOf),
        status: table.status,
        simulated: !isAttended(table),
      });
    }
  }
  return pooled;
}

export function setPooled(session: LiveSession, activity: number, pooled: boolean): Promise<void> {
  return session.change(async (writer) => {
    const others = session.row.pooled.filter((number) => number !== activity);
    await writer.update({ pooled: pooled ? [...others, activity] : others }, []);
  });
}

/** Such as "Tables 5 to 8 are from Evening: Week 2." */
export function whereFrom(pooled: Pick<PooledTable, "from" | "record">[]): string[] {
  return Object.entries(groupBy(pooled, ({ from }) => from)).map(([from, tables]) => {
    const [first, last] = [tables[0]?.record.number, tables.at(-1)?.record.number];
    return `${first === last ? `Table ${first} is` : `Tables ${first} to ${last} are`} from ${from}.`;
  });
}
