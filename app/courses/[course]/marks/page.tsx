import { sum, sumBy } from "es-toolkit";
import type { Metadata } from "next";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import { DialogButton } from "@/app/_ui/controls/dialog";
import type { PageParams } from "@/app/_ui/page/params";
import { namingAmong } from "@/lib/courses/list/namesakes";
import { markingOf } from "@/lib/courses/marks/marking";
import { marksOf } from "@/lib/courses/marks/marks";
import { termOf } from "@/lib/courses/term/term";
import { counted, listOf } from "@/lib/engine/phrase";
import { runtime } from "@/lib/server/runtime";
import { UnmatchedNote } from "../unmatched-note";
import { GradebookList } from "./gradebook-list";
import { MarkingButton } from "./marking-dialog";
import { PARTS } from "./parts";

export const metadata: Metadata = { title: "Marks" };

export default async function MarksPage({ params }: PageParams<"course">): Promise<ReactNode> {
  const course = await requireOwnCourse((await params).course);
  const term = await termOf(runtime().db, runtime().sessions, course.id);
  const marking = markingOf(course);
  const marks = marksOf(term, marking);
  const nameOf = namingAmong(marks.map(({ student }) => student));
  const parts = PARTS.filter(({ part }) => marking.weights[part] > 0);
  const shares = parts.map(({ part, label }) => {
    const share = marking.weights[part] / sum(Object.values(marking.weights));
    return `${label.toLowerCase()} ${Math.round(100 * share)}%`;
  });
  const unmarked = marking.weights.reflection > 0 ? sumBy(marks, (mark) => mark.unmarked) : 0;
  const sessions = term.sessions.map(({ id, title, section }) => ({
    id,
    label: section ? `${title} (${section})` : title,
  }));
  const hasMarks = marks.some(({ total }) => total !== null);
  return (
    <main className="mx-auto flex w-full max-w-3xl flex-col gap-4 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-60 flex-1">
          <h2 className="text-2xl">Marks</h2>
          <p className="text-sm text-soft">Out of 100, so far: {listOf(shares)}.</p>
        </div>
        <MarkingButton courseId={course.id} marking={marking} sessions={sessions} />
        {hasMarks && (
          <DialogButton tone="primary" label="Send to a gradebook" heading="Which gradebook?">
            <GradebookList courseId={course.id} title={marking.title} marks={marks} />
          </DialogButton>
        )}
      </div>
      <UnmatchedNote courseId={course.id} />
      {unmarked > 0 && (
        <p role="note" className="rounded-lg border bg-well p-3 text-sm">
          <strong>{counted(unmarked, "reflection")} still to mark.</strong> A reflection counts once
          it has a mark.{" "}
          <Link href={`/courses/${course.id}/term`} className="underline">
            Find them under Term
          </Link>
          .
        </p>
      )}
      {hasMarks ? (
        <div className="panel px-4 py-1">
          <table className="w-full text-right text-sm tabular-nums">
            <thead className="text-soft">
              <tr className="*:py-2 *:font-medium">
                <th className="text-left">Student</th>
                {parts.map(({ part, label }) => (
                  <th key={part} className="pl-2">
                    {label}
                  </th>
                ))}
                <th className="pl-2">Mark</th>
              </tr>
            </thead>
            <tbody>
              {marks.map(({ student, parts: scores, total }) => (
                <tr key={student.id} className="border-t *:py-2">
                  <th scope="row" className="text-left font-medium wrap-anywhere">
                    <bdi translate="no">{nameOf(student)}</bdi>{" "}
                    <span className="font-normal text-soft">{student.section}</span>
                  </th>
                  {parts.map(({ part }) => (
                    <td key={part}>{scores[part] ?? "–"}</td>
                  ))}
                  <td className="font-semibold">{total ?? "–"}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <p className="panel p-6 text-center text-soft">
          There is nothing to count yet. Marks appear here once you have run a session.
        </p>
      )}
    </main>
  );
}
