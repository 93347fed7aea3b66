import type { Database } from "@/lib/db/database";
import type { Course, Session, Student } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";

export function createCourse(db: Database, instructorId: string, title: string): Promise<Course> {
  return db.course.create({ data: { instructorId, title } });
}

/** Everyone on the list by name, with those who have dropped. */
export async function studentsOf(db: Database, courseId: string): Promise<Student[]> {
  const students = await db.student.findMany({ where: { courseId }, orderBy: { id: "asc" } });
  return students.sort((a, b) => alphabetical(a.name, b.name));
}

/** In the order that they meet. One with no date comes after those that have one. */
export function sessionsOf(db: Database, courseId: string): Promise<Session[]> {
  return db.session.findMany({
    where: { courseId, importingSince: null },
    orderBy: [{ date: "asc" }, { createdAt: "asc" }],
  });
}

export function sectionsOf(students: Pick<Student, "section" | "dropped">[]): string[] {
  const named = students.flatMap(({ section, dropped }) => (dropped ? [] : (section ?? [])));
  return [...new Set(named)].sort(alphabetical);
}
