// Moving or copying a session into a course, or out of one.

import { z } from "zod";
import type { Course } from "@/lib/db/generated/client";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { copyClassList, duplicate } from "@/lib/sessions/duplicate";
import { participantOf } from "@/lib/sessions/joining/join";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import type { LiveSession } from "@/lib/sessions/live-session";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { courseTitled, createCourse } from "./course";
import { MOST_SESSIONS, TOO_MANY_SESSIONS } from "./limits";
import { takeInLists } from "./list/from-sessions";
import { bringInStep, keepInStep } from "./list/in-step";
import { meetingSchema } from "./schedule";
import type { CourseServices } from "./services";

export const labelsSchema = meetingSchema.extend({
  /** A course's title, which makes that course if it is new. With nothing left when tidied, it is none. */
  course: z
    .string()
    .max(LONGEST_TITLE, `A course can have ${LONGEST_TITLE} characters at most.`)
    .transform((typed) => titleSchema.safeParse(typed).data ?? null),
});

type Labels = z.infer<typeof labelsSchema>;

async function courseFor(
  { db }: CourseServices,
  { row }: LiveSession,
  title: string | null,
  adding: (course: Course) => boolean,
): Promise<Result<Course | null>> {
  if (title === null) return accept(null);
  const course = await courseTitled(db, row.instructorId, title, row.courseId);
  if (!course) return accept(await createCourse(db, row.instructorId, title));
  const count = await db.session.count({ where: { courseId: course.id } });
  return adding(course) && count >= MOST_SESSIONS ? refuse(TOO_MANY_SESSIONS) : accept(course);
}

/** A session that leaves a course keeps its people, its writing and its marks, as its own. */
export async function label(
  services: CourseServices,
  session: LiveSession,
  { course: title, ...meeting }: Labels,
): Promise<Result> {
  const { id, courseId: before } = session.row;
  const course = await courseFor(services, session, title, (each) => each.id !== before);
  if (!course.ok) return course;
  const courseId = course.value?.id ?? null;
  await session.change((writer) =>
    writer.commit(async (db) => {
      const section = courseId === null ? null : meeting.section;
      await db.session.update({ where: { id }, data: { ...meeting, section, courseId } });
      if (courseId === before) return;
      await db.participant.updateMany({ where: { sessionId: id }, data: { studentId: null } });
      if (courseId) await takeInLists(db, courseId, [id]);
    }),
  );
  if (courseId) await keepInStep(services, courseId);
  return DONE;
}

/** A copy in a course has that course's students. Only a one-off session's list can start a course's. */
export async function duplicateInto(
  services: CourseServices,
  original: LiveSession,
  { course: title, ...meeting }: Labels,
): Promise<Result<LiveSession>> {
  const { db, sessions } = services;
  const course = await courseFor(services, original, title, () => true);
  if (!course.ok) return course;
  if (!course.value) return accept(await duplicate(sessions, original, { title: meeting.title }));

  const courseId = course.value.id;
  const startsList =
    !original.row.courseId && (await db.student.count({ where: { courseId } })) === 0;
  const copy = await duplicate(sessions, original, { ...meeting, courseId }, async (copy) => {
    if (startsList) {
      const newIds = await copyClassList(original, copy);
      await copy.change((writer) =>
        writer.commit((tx) => takeInLists(tx, courseId, [copy.row.id])),
      );
      await keepInStep(services, courseId);
      return newIds;
    }
    await bringInStep(copy);
    return new Map(
      [...original.participants.values()].flatMap(({ id, studentId }) => {
        const person = studentId && participantOf(copy, studentId);
        return person ? [[id, person.id]] : [];
      }),
    );
  });
  return accept(copy);
}
