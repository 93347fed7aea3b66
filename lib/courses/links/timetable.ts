import type { Database } from "@/lib/db/database";
import type { Session, Student } from "@/lib/db/generated/client";

export type Meeting = Pick<Session, "id" | "title" | "date">;

export interface Timetable {
  student: Student;
  course: string;
  meetings: Meeting[];
}

/** A student's sessions, in the order that they meet. */
export async function timetableOf(db: Database, student: Student): Promise<Timetable> {
  const { title } = await db.course.findUniqueOrThrow({ where: { id: student.courseId } });
  const meetings = await db.session.findMany({
    where: { courseId: student.courseId, participants: { some: { studentId: student.id } } },
    select: { id: true, title: true, date: true },
    orderBy: [{ date: "asc" }, { createdAt: "asc" }],
  });
  return { student, course: title, meetings };
}
