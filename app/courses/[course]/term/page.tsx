import { groupBy } from "es-toolkit";
import type { Metadata } from "next";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import { Empty } from "@/app/_ui/controls/scroller";
import type { PageParams } from "@/app/_ui/page/params";
import { termOf } from "@/lib/courses/term/term";
import { alphabetical } from "@/lib/engine/phrase";
import { runtime } from "@/lib/server/runtime";
import { UnmatchedNote } from "../unmatched-note";
import { TermGrid } from "./term-grid";

export const metadata: Metadata = { title: "Term" };

export default async function TermPage({
  params,
  searchParams,
}: PageParams<"course">): Promise<ReactNode> {
  const course = await requireOwnCourse((await params).course);
  const { sessions, rows } = await termOf(runtime().db, runtime().sessions, course.id);
  const showsAll = "results" in (await searchParams);
  const enrolled = rows.filter(({ student }) => !student.dropped);
  if (sessions.length === 0 || enrolled.length === 0) {
    return (
      <main className="flex flex-1">
        <Empty>
          {`Add ${enrolled.length === 0 ? "your class list under Students" : "a session under Sessions"}. Attendance, results and marks will gather here.`}
        </Empty>
      </main>
    );
  }
  const sections = Object.entries(groupBy(enrolled, ({ student }) => student.section ?? ""));
  return (
    <main className="mx-auto w-full max-w-[110rem] space-y-4 p-4">
      <header>
        <h2 className="text-2xl">Term</h2>
        <p className="text-sm text-soft">
          Click a tick or a cross to correct attendance. A book means that they did the homework. ▲
          and ▼ mark a score above or below the average in that role.{" "}
          {!showsAll && sessions.some(({ pseudonyms }) => pseudonyms) && (
            <Link href="?results" className="font-medium text-ink underline">
              Show the results of sessions that use pseudonyms
            </Link>
          )}
        </p>
      </header>
      <UnmatchedNote courseId={course.id} />
      {sections
        .sort(([a], [b]) => alphabetical(a, b))
        .map(([section, rows]) => (
          <TermGrid
            key={section}
            {...{ sessions, rows, showsAll }}
            courseId={course.id}
            heading={sections.length > 1 ? section || "No section" : "Student"}
          />
        ))}
    </main>
  );
}
