import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { studentsOf } from "@/lib/courses/course";
import { listed } from "@/lib/courses/list/entry";
import { walkInsOf } from "@/lib/courses/list/walk-ins";
import { runtime } from "@/lib/server/runtime";
import { StudentList } from "./student-list";
import { WalkIns } from "./walk-ins";

export const metadata: Metadata = { title: "Students" };

export default async function StudentsPage({ params }: RouteParams<"course">): Promise<ReactNode> {
  const { id } = await requireOwnCourse((await params).course);
  const { db } = runtime();
  const students = (await studentsOf(db, id)).map(listed);
  return (
    <main className="mx-auto flex w-full max-w-4xl flex-col gap-4 px-4 pt-6 pb-24">
      <StudentList courseId={id} students={students}>
        <WalkIns courseId={id} students={students} walkIns={await walkInsOf(db, id)} />
      </StudentList>
    </main>
  );
}
