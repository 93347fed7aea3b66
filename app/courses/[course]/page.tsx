import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { sessionsOf } from "@/lib/courses/course";
import { runtime } from "@/lib/server/runtime";

export const metadata: Metadata = { title: "Course" };

export default async function CoursePage({ params }: RouteParams<"course">): Promise<ReactNode> {
  const course = await requireOwnCourse((await params).course);
  const sessions = await sessionsOf(runtime().db, course.id);
  return (
    <main className="mx-auto w-full max-w-3xl px-4 py-6">
      <ul className="panel divide-y">
        {sessions.map(({ id, title }) => (
          <li key={id} className="px-5 py-3">
            <Link href={`/sessions/${id}`}>{title}</Link>
          </li>
        ))}
      </ul>
    </main>
  );
}
