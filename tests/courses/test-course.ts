// A course on a real database, whose sessions are driven as any `TestClass` is.

import { nanoid } from "nanoid";
import { createCourse, studentsOf } from "@/lib/courses/course";
import { keepInStep } from "@/lib/courses/list/in-step";
import { addSession } from "@/lib/courses/schedule";
import type { Database } from "@/lib/db/database";
import type { Course, Prisma } from "@/lib/db/generated/client";
import { pickName } from "@/lib/sessions/joining/join";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { TestClass, valueOf } from "../tables/test-class";

type Enrolled = string | Omit<Prisma.StudentCreateManyInput, "courseId">;

/** It is also the `CourseServices` that a change to a course takes. */
export class TestCourse {
  private constructor(
    readonly db: Database,
    readonly sessions: LiveSessions,
    readonly course: Course,
  ) {}

  static async open(db: Database, students: Enrolled[] = []) {
    const { sessions, session } = await TestClass.open(db);
    const course = await createCourse(db, session.row.instructorId, "Negotiation");
    const made = new TestCourse(db, sessions, course);
    await made.enrol(students);
    return made;
  }

  get id() {
    return this.course.id;
  }

  async enrol(students: Enrolled[]) {
    const data = students.map((each) => ({
      ...(typeof each === "string" ? { name: each } : each),
      courseId: this.id,
    }));
    await this.db.student.createMany({ data });
    await keepInStep(this, this.id);
  }

  students() {
    return studentsOf(this.db, this.id);
  }

  student(name: string) {
    return this.db.student.findFirstOrThrow({ where: { courseId: this.id, name } });
  }

  async meet({ title = "Week", date = null, section = null }: Meeting = {}) {
    const session = valueOf(await addSession(this, this.course, { title, date, section }));
    return new TestClass(this.db, this.sessions, session);
  }
}

type Meeting = { title?: string; date?: string | null; section?: string | null };

export const named = ({ session }: TestClass, name: string) =>
  [...session.participants.values()].find((person) => person.name === name)!;

/** These students pick their names, or else all do. Gives their participants' ids. */
export async function arrive(meeting: TestClass, names?: string[]) {
  const people =
    names?.map((name) => named(meeting, name)) ?? meeting.session.participants.values();
  const ids = [...people].map(({ id }) => id);
  for (const id of ids) valueOf(await pickName(meeting.session, id, nanoid()));
  return ids;
}
