// Changes to one student at a time.

import { z } from "zod";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { participantOf } from "@/lib/sessions/joining/join";
import type { LiveSession } from "@/lib/sessions/live-session";
import { erasePerson } from "@/lib/sessions/privacy/erase";
import { comparable, KEYS } from "@/lib/sessions/roster/enrolment";
import type { Enrolled } from "@/lib/sessions/roster/people";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { MOST_STUDENTS, tooManyStudents } from "../limits";
import type { CourseServices } from "../services";
import { changeList } from "./change-list";
import { entrySchema, type Listed } from "./entry";

export const NO_SUCH_STUDENT = refuse("That student is no longer on the list.");

export const studentSchema = entrySchema.extend({
  /** Null for a new one. */
  id: z.string().max(40).nullable(),
  extraTime: z.boolean(),
});

const KEY_LABELS = { canvasId: "Canvas ID", studentNumber: "student number", username: "username" };

/** Two students may have one name, but a gradebook could not tell two of one identifier apart. */
function clashOf(entry: Enrolled, others: Listed[]): string | null {
  for (const { name, email, identifiers, dropped } of others) {
    const key = KEYS.find((each) => {
      const [own, theirs] = [entry.identifiers[each], identifiers[each]];
      return own && theirs && comparable(own) === comparable(theirs);
    });
    const what = key ? KEY_LABELS[key] : email && email === entry.email && "e-mail address";
    if (what) return `${name}${dropped ? ", who was dropped," : ""} already has that ${what}.`;
  }
  return null;
}

/** Adds or edits a student, and gives their id. */
export async function saveStudent(
  services: CourseServices,
  courseId: string,
  { id, ...data }: z.infer<typeof studentSchema>,
): Promise<Result<string>> {
  let was: Listed | undefined;
  const saved = await changeList(services, courseId, async (db, students) => {
    was = students.find((each) => each.id === id);
    if (id !== null && !was) return NO_SUCH_STUDENT;
    const others = students.filter((each) => each !== was);
    const clash = clashOf(data, others);
    // A list may have given two students one address, which is no reason to refuse other changes.
    if (clash && !(was && clash === clashOf(was, others))) return refuse(clash);
    if (was) return accept((await db.student.update({ where: { id: was.id }, data })).id);
    if (students.length >= MOST_STUDENTS) return refuse(tooManyStudents(students.length + 1));
    return accept((await db.student.create({ data: { ...data, courseId } })).id);
  });
  if (saved.ok && was && was.extraTime !== data.extraTime)
    await setExtraTime(services, was.id, data.extraTime);
  return saved;
}

/** Their place in sessions to come goes, and all that they did stays. */
export function setDropped(
  services: CourseServices,
  courseId: string,
  { id, dropped }: { id: string; dropped: boolean },
): Promise<Result> {
  return changeList(services, courseId, async (db, students) => {
    if (!students.some((each) => each.id === id)) return NO_SUCH_STUDENT;
    await db.student.update({ where: { id }, data: { dropped } });
    return DONE;
  });
}

/** Longer timers follow a student into every session. */
export async function setExtraTime(
  services: CourseServices,
  id: string,
  extraTime: boolean,
): Promise<void> {
  await services.db.student.updateMany({ where: { id }, data: { extraTime } });
  await inTheirSessions(services, id, async (session, personId) => {
    await session.updateParticipant(personId, { extraTime });
    await honourExtraTime(session.tables, session.participants);
  });
}

/** If it is cut short, they are dropped and partly erased, and can be erased again. */
export async function eraseStudent(
  services: CourseServices,
  courseId: string,
  id: string,
): Promise<Result> {
  const where = { id, courseId };
  // First their link stops working, and no session takes them in again.
  const data = { dropped: true, linkToken: null };
  const { count } = await services.db.student.updateMany({ where, data });
  if (count > 0) await inTheirSessions(services, id, erasePerson);
  await services.db.student.deleteMany({ where });
  return DONE;
}

async function inTheirSessions(
  { db, sessions }: CourseServices,
  studentId: string,
  work: (session: LiveSession, personId: string) => Promise<unknown>,
): Promise<void> {
  for (const { sessionId } of await db.participant.findMany({ where: { studentId } })) {
    const session = await sessions.find(sessionId);
    const person = session && participantOf(session, studentId);
    if (person) await work(session, person.id);
  }
}
