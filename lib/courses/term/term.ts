// A course's students by its sessions. The Term tab, a student's path and the marks all read this.

import type { Database } from "@/lib/db/database";
import type { Reflection, Student } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";
import { hasPrepared } from "@/lib/sessions/lesson/preparation";
import type { LiveSession } from "@/lib/sessions/live-session";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { deadlineText } from "@/lib/sessions/reflection/deadline";
import { isPastDue, statusOf, type ReflectionStatus } from "@/lib/sessions/reflection/status";
import { wasThere } from "./attendance";
import { playedGames, type PlayedGame, type RoleResult } from "./results";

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

function columnOf(
  session: LiveSession,
  games: PlayedGame[],
  reflections: Map<string, Reflection>,
): Column {
  const { row, participants } = session;
  const cells = new Map<string, TermCell>();
  for (const person of participants.values()) {
    if (!person.studentId) continue;
    const reflection = row.reflectionDue && reflections.get(person.id);
    cells.set(person.studentId, {
      participantId: person.id,
      attended: person.attended ?? wasThere(session, person, games),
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
      where: { courseId, ...(studentId && { participants: { some: { studentId } } }) },
      select: { id: true },
      orderBy: [{ date: "asc" }, { createdAt: "asc" }],
    }),
    db.reflection.findMany({ where: { participant: { studentId, session: { courseId } } } }),
  ]);
  const reflections = new Map(written.map((each) => [each.participantId, each]));
  const columns: Column[] = [];
  for (const { id } of meetings) {
    const session = await sessions.find(id);
    if (session) columns.push(columnOf(session, await playedGames(sessions, session), reflections));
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
