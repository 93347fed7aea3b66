import type { Database } from "@/lib/db/database";
import type { Course } from "@/lib/db/generated/client";
import { sectionsOf } from "./sections";

export interface CourseSummary extends Pick<Course, "id" | "title" | "createdAt"> {
  students: number;
  sections: string[];
}

/** An instructor's own courses, newest first. */
export async function listCourses(db: Database, instructorId: string): Promise<CourseSummary[]> {
  const courses = await db.course.findMany({
    where: { instructorId },
    orderBy: { createdAt: "desc" },
    include: { students: { where: { dropped: false }, select: { section: true, dropped: true } } },
  });
  return courses.map(({ id, title, createdAt, students }) => ({
    ...{ id, title, createdAt },
    students: students.length,
    sections: sectionsOf(students),
  }));
}
