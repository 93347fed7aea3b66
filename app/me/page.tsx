import { ChevronRight } from "lucide-react";
import type { Metadata } from "next";
import type { PropsWithChildren, ReactNode } from "react";
import { linkedStudents } from "@/app/_auth/student";
import { EntryPage } from "@/app/_ui/page/entry-page";
import type { PageParams } from "@/app/_ui/page/params";
import { timetableOf, type Timetable } from "@/lib/courses/links/timetable";
import { formatDate } from "@/lib/engine/dates";
import { runtime } from "@/lib/server/runtime";
import { CodeForm } from "./code-form";
import { HomeworkDue } from "./homework-due";
import { LinkForm } from "./link-form";
import { Path } from "./path/path";
import { StudentFrame } from "./student-frame";

export const metadata: Metadata = { title: "Your sessions" };

export default async function StudentHome({ searchParams }: PageParams): Promise<ReactNode> {
  const students = await linkedStudents();
  const wrong = "wrong" in (await searchParams);
  const [first] = students;
  // Someone whose link failed must not be shown the page of whoever used this browser before.
  if (!first || wrong) {
    return (
      <EntryPage title="Your sessions" lead="Open the private link that your instructor gave you.">
        <LinkForm wrong={wrong} />
      </EntryPage>
    );
  }
  const timetables = await Promise.all(students.map((each) => timetableOf(runtime().db, each)));
  return (
    <StudentFrame name={first.name}>
      {timetables.map((timetable, index) => (
        <CourseSection key={timetable.student.id} {...timetable}>
          {index === 0 && <CodeForm />}
        </CourseSection>
      ))}
    </StudentFrame>
  );
}

function CourseSection({
  student,
  course,
  meetings,
  children,
}: PropsWithChildren<Timetable>): ReactNode {
  return (
    <section className="flex flex-col gap-4">
      <h1 className="text-3xl wrap-anywhere">{course}</h1>
      <HomeworkDue student={student} />
      <Path student={student}>
        {children}
        {meetings.length === 0 ? (
          <p className="text-soft">No sessions yet. They will be listed here.</p>
        ) : (
          <ul className="panel divide-y">
            {meetings.map(({ id, title, date }) => (
              <li key={id}>
                <a href={`/me/${id}`} className="flex min-h-14 items-center gap-3 px-4 py-2">
                  <span className="min-w-0 flex-1">
                    <span className="block font-medium wrap-anywhere">{title}</span>
                    {date && (
                      <span className="text-sm text-soft">
                        {formatDate(new Date(date), "longDate", "UTC")}
                      </span>
                    )}
                  </span>
                  <ChevronRight className="size-4 text-soft" />
                </a>
              </li>
            ))}
          </ul>
        )}
      </Path>
    </section>
  );
}
