import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { withWhen } from "@/app/sessions/when";
import { listCourses } from "@/lib/courses/listing";
import { runtime } from "@/lib/server/runtime";
import { listSessions } from "@/lib/sessions/listing";
import { Schedule } from "./schedule";

export const metadata: Metadata = { title: "Course" };

export default async function CoursePage({ params }: RouteParams<"course">): Promise<ReactNode> {
  const { id, instructorId } = await requireOwnCourse((await params).course);
  const { db } = runtime();
  const courses = await listCourses(db, instructorId);
  const course = courses.find((each) => each.id === id);
  const sessions = (await listSessions(db, instructorId, id)).map(withWhen);
  return (
    <main className="mx-auto flex w-full max-w-4xl flex-col gap-4 px-4 pt-6 pb-72">
      {course && <Schedule {...{ course, courses, sessions }} />}
    </main>
  );
}
