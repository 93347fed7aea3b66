// People in a course's sessions whom its list does not account for. Only the instructor says who
// they are.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Participant, Session, Student } from "@/lib/db/generated/client";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { identify, takeNameBack, UNLISTED } from "@/lib/sessions/joining/identity";
import { participantOf } from "@/lib/sessions/joining/join";
import { hasJoined } from "@/lib/sessions/joining/join-status";
import type { LiveSession } from "@/lib/sessions/live-session";
import { unnumbered } from "@/lib/sessions/names";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { inCourseTurn } from "../course";
import { MOST_SESSIONS, MOST_STUDENTS, tooManyStudents } from "../limits";
import type { CourseServices } from "../services";
import { keepInStep } from "./in-step";
import { NO_SUCH_STUDENT } from "./students";

export type WalkIn = Pick<
  Participant,
  "id" | "name" | "listedName" | "email" | "group" | "extraTime"
> & {
  session: Pick<Session, "id" | "title" | "date" | "section">;
};

/** In the order of their sessions. */
export function walkInsOf(db: Database, courseId: string, ids?: string[]): Promise<WalkIn[]> {
  return db.participant.findMany({
    where: {
      id: ids && { in: ids },
      studentId: null,
      removed: false,
      session: { courseId, simulated: false, importingSince: null },
    },
    orderBy: [{ session: { date: "asc" } }, { session: { createdAt: "asc" } }, { nameKey: "asc" }],
    select: {
      ...{ id: true, name: true, listedName: true, email: true, group: true, extraTime: true },
      session: { select: { id: true, title: true, date: true, section: true } },
    },
  });
}

const id = z.string().max(40);

export const tiesSchema = z
  .array(
    z.object({
      /** Participants who are all one person. */
      people: z.array(id).min(1).max(MOST_SESSIONS),
      /** Null adds them to the list. */
      student: id.nullable(),
    }),
  )
  .max(MOST_STUDENTS);

/** It goes on past a refusal, and gives the first. Someone who is tied already is left as they are. */
export async function tieWalkIns(
  services: CourseServices,
  courseId: string,
  ties: z.infer<typeof tiesSchema>,
): Promise<Result> {
  const { db, sessions } = services;
  const results: Result<unknown>[] = [];
  for (const tie of ties) {
    const people = await walkInsOf(db, courseId, tie.people);
    const latest = people.at(-1);
    if (!latest) continue;
    const student = await (tie.student === null
      ? enrol(db, courseId, latest)
      : findStudent(db, courseId, tie.student));
    results.push(student);
    if (!student.ok) continue;
    for (const person of people) {
      const session = await sessions.find(person.session.id);
      if (session) results.push(await tieOne(session, person.id, student.value));
    }
  }
  await keepInStep(services, courseId);
  return results.find((result) => !result.ok) ?? DONE;
}

/**
 * Takes back a match. They keep their seat and what they did, and are a walk-in again. The student
 * gets their own place back, with whatever they wrote through their link.
 */
export async function untie(
  services: CourseServices,
  courseId: string,
  id: string,
): Promise<Result> {
  const where = { id, session: { courseId }, tokenHash: { not: null } };
  const found = await services.db.participant.findFirst({ where });
  const session = found && (await services.sessions.find(found.sessionId));
  if (!session) return refuse("That person has not joined a session of this course.");
  await session.change((writer) =>
    writer.commit(async (db) => {
      const include = { student: true, reflection: true };
      const person = await db.participant.findUnique({ where: { id }, include });
      if (!person?.student) return;
      const { student, reflection, joinedAt } = person;
      const wasExpected =
        [null, student.section].includes(session.row.section) && student.createdAt <= joinedAt;
      if (wasExpected || reflection?.seatTakenAt === null) await takeNameBack(db, session, person);
      else await db.participant.update({ where: { id }, data: UNLISTED });
    }),
  );
  await keepInStep(services, courseId);
  return DONE;
}

async function findStudent(db: Database, courseId: string, id: string): Promise<Result<Student>> {
  const student = await db.student.findUnique({ where: { id, courseId } });
  return student ? accept(student) : NO_SUCH_STUDENT;
}

function enrol(db: Database, courseId: string, person: WalkIn): Promise<Result<Student>> {
  const { email, group, extraTime, session } = person;
  const name = person.listedName ?? unnumbered(person.name);
  return inCourseTurn(db, courseId, async (tx) => {
    const count = await tx.student.count({ where: { courseId } });
    if (count >= MOST_STUDENTS) return refuse(tooManyStudents(count + 1));
    const holder = email && (await tx.student.findFirst({ where: { courseId, email } }));
    if (holder) return refuse(`${holder.name} is on the list with the address of ${name}.`);
    const data = { courseId, name, email, group, extraTime, section: session.section };
    return accept(await tx.student.create({ data }));
  });
}

function tieOne(session: LiveSession, personId: string, student: Student): Promise<Result> {
  return session.change(async (writer) => {
    const person = session.participants.get(personId);
    if (person?.studentId !== null) return DONE;
    const waiting = participantOf(session, student.id);
    if (waiting && (hasJoined(waiting) || waiting.removed || !hasJoined(person)))
      return refuse(`${student.name} is already in “${session.row.title}”, as someone else.`);
    if (waiting) return identify(session, writer, personId, waiting.name);
    await writer.updateParticipant(personId, {
      student: { connect: { id: student.id } },
      extraTime: person.extraTime || student.extraTime,
    });
    await honourExtraTime(session.tables, session.participants);
    return DONE;
  });
}
