// Gives each of a course's sessions one participant for each student who is to attend it. A session
// that has been held keeps the people that it had, so nobody is absent from before they enrolled.

import { groupBy, isEqual } from "es-toolkit";
import type { Prisma, Session, Student, Table } from "@/lib/db/generated/client";
import { dayOf } from "@/lib/engine/dates";
import { preparedElsewhere } from "@/lib/sessions/lesson/other-sections";
import { MOST_PARTICIPANTS } from "@/lib/sessions/limits";
import type { LiveSession, Participant } from "@/lib/sessions/live-session";
import { distinctName, nameKey, shortened } from "@/lib/sessions/names";
import { sessionsOf, studentsOf } from "../course";
import type { CourseServices } from "../services";

export async function keepInStep(
  { db, sessions }: CourseServices,
  courseId: string,
): Promise<void> {
  for (const { id } of await sessionsOf(db, courseId)) {
    // Opening a session replays its last game, so one with nothing to change stays shut.
    const session = (await stepsFor(db, id)) && (await sessions.find(id));
    if (session) await bringInStep(session);
  }
}

export function bringInStep(session: LiveSession): Promise<void> {
  const { id } = session.row;
  return session.change((writer) =>
    writer.commit(async (tx) => {
      // Another app on the database may be doing the same.
      await tx.$executeRaw`SELECT FROM "Session" WHERE id = ${id} FOR NO KEY UPDATE`;
      const { leaving = [], changed = [], added = [] } = (await stepsFor(tx, id)) ?? {};
      await tx.participant.deleteMany({ where: { id: { in: leaving }, tokenHash: null } });
      // A list of teams changes everybody, in only a few different ways.
      for (const alike of Object.values(groupBy(changed, ({ data }) => JSON.stringify(data)))) {
        const where = { id: { in: alike.map(({ id }) => id) } };
        await tx.participant.updateMany({ where, data: alike[0]?.data ?? {} });
      }
      const newcomers = added.flatMap(({ studentId }) => studentId ?? []);
      const prepared = await preparedElsewhere(tx, session.row, newcomers);
      const data = added.map((row) => ({
        ...row,
        preparation: prepared.get(row.studentId ?? null),
      }));
      await tx.participant.createMany({ data, skipDuplicates: true });
    }),
  );
}

interface Steps {
  leaving: string[];
  changed: { id: string; data: Partial<Listing> }[];
  added: Prisma.ParticipantCreateManyInput[];
}

type Listing = Pick<
  Participant,
  "studentId" | "name" | "nameKey" | "listedName" | "email" | "group" | "extraTime"
>;

/** Null when the session is in step. */
async function stepsFor(db: Prisma.TransactionClient, sessionId: string): Promise<Steps | null> {
  const session = await db.session.findUnique({
    where: { id: sessionId },
    include: {
      participants: { include: { reflection: { select: { id: true } } } },
      activities: {
        orderBy: { number: "desc" },
        take: 1,
        select: { createdAt: true, tables: true },
      },
    },
  });
  if (!session?.courseId || session.simulated) return null;
  const { participants, section, archived } = session;
  const [lastGame] = session.activities;
  const isHeld = archived || hasMet(session, lastGame, participants);
  const students = await studentsOf(db, session.courseId);
  const attending = students.filter(
    (student) => !student.dropped && (section === null || student.section === section),
  );

  // Nothing refers to such a row, and nothing of anyone's is on it.
  const unused = participants.filter(
    ({ tokenHash, removed, attended, reflection }) =>
      !lastGame && !isHeld && tokenHash === null && !removed && attended === null && !reflection,
  );
  const attendingIds = new Set(attending.map(({ id }) => id));
  const dropped = new Set(students.filter((student) => student.dropped).map(({ id }) => id));
  // Someone who changes section keeps a row that holds their homework, for the new one to copy.
  const leaving = unused.filter(
    ({ studentId, preparation }) =>
      studentId &&
      !attendingIds.has(studentId) &&
      (dropped.has(studentId) || isEqual(preparation, {})),
  );
  const staying = participants.filter((person) => !leaving.includes(person));
  const taken = new Set(staying.map((person) => person.nameKey));
  function naming(listedName: string): Pick<Listing, "name" | "nameKey"> {
    const name = distinctName(shortened(listedName), taken);
    taken.add(nameKey(name));
    return { name, nameKey: nameKey(name) };
  }

  const steps: Steps = { leaving: leaving.map(({ id }) => id), changed: [], added: [] };
  const byStudent = new Map(staying.map((person) => [person.studentId, person]));
  const spare = unused.filter(({ studentId }) => studentId === null);
  for (const student of students) {
    const { name: listedName, email } = student;
    const person = byStudent.get(student.id);
    if (person) {
      const group = isHeld ? person.group : student.group;
      const respelt = listedName !== person.listedName;
      if (!respelt && email === person.email && group === person.group) continue;
      if (respelt) taken.delete(person.nameKey);
      const renamed = respelt && { listedName, ...naming(listedName) };
      const readdressed = email !== person.email && { email };
      steps.changed.push({ id: person.id, data: { group, ...renamed, ...readdressed } });
    } else if (!isHeld && attendingIds.has(student.id)) {
      const listing = listingOf(student);
      const waiting = takeRowOf(student, spare);
      if (waiting) {
        const extraTime = waiting.extraTime || student.extraTime;
        steps.changed.push({ id: waiting.id, data: { ...listing, extraTime } });
      } else if (staying.length + steps.added.length < MOST_PARTICIPANTS)
        steps.added.push({ sessionId, ...listing, ...naming(listedName) });
    }
  }
  return Object.values(steps).some(({ length }) => length > 0) ? steps : null;
}

const DAY_MS = 24 * 60 * 60_000;

/** A game may be left paused for good, and a class may meet with no game at all. */
function hasMet(
  { date, timeZone }: Session,
  lastGame: { createdAt: Date; tables: Table[] } | undefined,
  participants: Participant[],
): boolean {
  const now = Date.now();
  if (lastGame)
    return lastGame.tables.every(({ over }) => over) || now - Number(lastGame.createdAt) > DAY_MS;
  const isPast = date !== null && date < dayOf(now, timeZone);
  return isPast && participants.some(({ tokenHash, attended }) => attended ?? tokenHash !== null);
}

const listingOf = ({ id, name, email, group, extraTime }: Student): Partial<Listing> => ({
  studentId: id,
  listedName: name,
  email,
  group,
  extraTime,
});

/** A name that waits from the session's own earlier list is used, rather than listed twice. */
function takeRowOf(student: Student, spare: Participant[]): Participant | undefined {
  const key = nameKey(student.name);
  const at = spare.findIndex(({ name, listedName, email }) =>
    email && student.email ? email === student.email : nameKey(listedName ?? name) === key,
  );
  return at < 0 ? undefined : spare.splice(at, 1)[0];
}
