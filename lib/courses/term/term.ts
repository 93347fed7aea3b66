// A course's students by its sessions. The Term tab, a student's path and the marks all read this.

import type { Database } from "@/lib/db/database";
import type { Participant, Reflection, Session, Student } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";
import { hasPrepared } from "@/lib/sessions/lesson/preparation";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { deadlineText } from "@/lib/sessions/reflection/deadline";
import { isPastDue, statusOf, type ReflectionStatus } from "@/lib/sessions/reflection/status";
import { wasThere } from "./attendance";
import { playedGamesIn } from "./played-games";
import type { PlayedGame, RoleResult } from "./results";

export interface TermSession {
  id: string;
  title: string;
  date: string | null;
  section: string | null;
  pseudonyms: boolean;
  /** A student has sat at one of its tables, or has been marked present. */
  held: boolean;
  /** Null until one is set. It is `closed` once its deadline has passed. */
  reflection: { outOf: number; dueText: string; closed: boolean; returned: boolean } | null;
}

export interface TermCell {
  participantId: string;
  /** With the instructor's correction, if there is one. */
  attended: boolean;
  corrected: boolean;
  /** Whether they did the homework before it. Null if it set none. */
  prepared: boolean | null;
  results: RoleResult[];
  reflection: ReflectionStatus;
  /** Out of the session's `reflection.outOf`. Null until it is marked. */
  mark: number | null;
}

export interface TermRow {
  student: Student;
  /** One for each session. Null where the student is not on its list, as in another section's. */
  cells: (TermCell | null)[];
}

export interface Term {
  /** In the order that they meet. */
  sessions: TermSession[];
  /** By name, with those who have dropped the course. */
  rows: TermRow[];
}

interface Column {
  session: TermSession;
  /** By student. */
  cells: Map<string, TermCell>;
}

const PERSON = {
  id: true,
  studentId: true,
  attended: true,
  tokenHash: true,
  removed: true,
  joinedAt: true,
  preparation: true,
} as const;

function columnOf(
  row: Session & { participants: Pick<Participant, keyof typeof PERSON>[] },
  games: PlayedGame[],
  reflections: Map<string, Reflection>,
): Column {
  const cells = new Map<string, TermCell>();
  for (const person of row.participants) {
    if (!person.studentId) continue;
    const reflection = row.reflectionDue && reflections.get(person.id);
    cells.set(person.studentId, {
      participantId: person.id,
      attended: person.attended ?? wasThere(row, person, games),
      corrected: person.attended !== null,
      prepared: hasPrepared(row, person),
      results: games.flatMap(({ results }) => results.get(person.id) ?? []),
      reflection: statusOf(row, reflection),
      mark: reflection?.mark ?? null,
    });
  }
  const { id, title, date, section, pseudonyms, reflectionDue } = row;
  const reflection = reflectionDue && {
    outOf: row.reflectionOutOf,
    dueText: deadlineText(reflectionDue, row.timeZone),
    closed: isPastDue(row),
    returned: row.marksReturned,
  };
  const held = [...cells.values()].some(({ attended }) => attended);
  return { session: { id, title, date, section, pseudonyms, held, reflection }, cells };
}

/** It reads only those who may have, so that one student's page does not read a whole hall. */
async function didAnyoneAttend(db: Database, row: Session, games: PlayedGame[]): Promise<boolean> {
  const listed = { sessionId: row.id, studentId: { not: null } };
  const seated = games.flatMap(({ tables }) => tables).flatMap(({ people }) => people);
  const surely = [{ attended: true }, { attended: null, id: { in: seated } }];
  if (await db.participant.findFirst({ where: { ...listed, OR: surely }, select: { id: true } }))
    return true;
  const where = { ...listed, attended: null, tokenHash: { not: null } };
  const joined = await db.participant.findMany({ where, select: PERSON });
  return joined.some((person) => wasThere(row, person, games));
}

/** With `studentId`, it has only that student's row and sessions. */
export async function termOf(
  db: Database,
  sessions: LiveSessions,
  courseId: string,
  studentId?: string,
): Promise<Term> {
  const [students, meetings, written] = await Promise.all([
    db.student.findMany({ where: { courseId, id: studentId } }),
    db.session.findMany({
      where: {
        courseId,
        importingSince: null,
        ...(studentId && { participants: { some: { studentId } } }),
      },
      include: { participants: { where: { studentId }, select: PERSON } },
      orderBy: [{ date: "asc" }, { createdAt: "asc" }],
    }),
    db.reflection.findMany({ where: { participant: { studentId, session: { courseId } } } }),
  ]);
  const reflections = new Map(written.map((each) => [each.participantId, each]));
  const ids = meetings.map(({ id }) => id);
  const played = await playedGamesIn(sessions, ids);
  const columns: Column[] = [];
  for (const row of meetings) {
    const games = played.get(row.id) ?? [];
    const column = columnOf(row, games, reflections);
    if (studentId) column.session.held ||= await didAnyoneAttend(db, row, games);
    columns.push(column);
  }
  return {
    sessions: columns.map(({ session }) => session),
    rows: students
      .sort((a, b) => alphabetical(a.name, b.name))
      .map((student) => ({
        student,
        cells: columns.map(({ cells }) => cells.get(student.id) ?? null),
      })),
  };
}
