import type { Database } from "@/lib/db/database";
import { isTableEvent, type StoredOccupant, type LoggedEvent } from "@/lib/tables/log/events";
import { lessonOf } from "../lesson/lesson";
import type { LiveSession } from "../live-session";
import { peopleAt } from "./plan";

/**
 * Who has shared a table in this session or any other of its course, by their ids in this one. A
 * session that has yet to meet counts as it is planned, so that a term can be planned at one go.
 */
export async function partnersSoFar(db: Database, session: LiveSession): Promise<string[][]> {
  const { id, courseId } = session.row;
  const met = await tablesShared(db, id);
  if (!courseId) return met;
  const here = new Map([...session.participants.values()].map((each) => [each.studentId, each.id]));
  const others = await db.session.findMany({
    where: { courseId, id: { not: id }, participants: { some: { studentId: { not: null } } } },
    select: { id: true, lesson: true, participants: { select: { id: true, studentId: true } } },
    orderBy: { createdAt: "asc" },
  });
  for (const other of others) {
    const played = await tablesShared(db, other.id);
    const ids = new Map(
      other.participants.map((each) => [each.id, each.studentId && here.get(each.studentId)]),
    );
    for (const table of played.length > 0 ? played : tablesPlanned(other)) {
      const people = table.flatMap((person) => ids.get(person) || []);
      if (people.length > 1) met.push(people);
    }
  }
  return met;
}

function tablesPlanned(session: { lesson: unknown }): string[][] {
  return lessonOf(session).games.flatMap(({ tables }) => (tables ? peopleAt(tables.at) : []));
}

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
