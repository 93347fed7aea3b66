import { Download } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import { buttonClass } from "@/app/_ui/controls/button";
import { DialogButton } from "@/app/_ui/controls/dialog";
import { PrintButton } from "@/app/_ui/controls/print-button";
import { HomeNotice } from "@/app/_ui/home-notice";
import type { PageParams } from "@/app/_ui/page/params";
import { courseAddress, linkOf } from "@/lib/courses/links/hand-out";
import { handOutLinks } from "@/lib/courses/links/links";
import { namingAmong } from "@/lib/courses/list/namesakes";
import { runtime } from "@/lib/server/runtime";
import { isReachableFromHome } from "@/lib/sessions/joining/from-home";
import { ReplaceButton } from "./replace-button";
import { Slip } from "./slip";

export const metadata: Metadata = { title: "Private links" };

/** The screen may be mirrored, so a link shows only on paper or when it is asked for. */
export default async function LinksPage({ params }: PageParams<"course">): Promise<ReactNode> {
  const course = await requireOwnCourse((await params).course);
  const [{ db }, network] = [runtime(), runtime().network()];
  const listed = await handOutLinks(db, course.id);
  const nameOf = namingAmong(listed);
  const students = listed.map((student) => ({ ...student, name: nameOf(student) }));
  const address = await courseAddress(db, course, network);
  const used = students.filter(({ linkUsedAt }) => linkUsedAt).length;
  const slips = students.map((student) => (
    <Slip key={student.id} course={course.title} address={address} student={student} />
  ));
  return (
    <main className="mx-auto w-full max-w-3xl print:max-w-none">
      <style>{"@page { margin: 10mm } @media print { body { background: none } }"}</style>
      <div className="hidden grid-cols-2 print:grid">{slips}</div>
      <div className="flex flex-col gap-4 p-4 print:hidden">
        <div className="flex flex-wrap items-center gap-2">
          <div className="min-w-60 flex-1">
            <h2 className="text-2xl">Private links</h2>
            <p className="text-sm text-soft">
              A student’s link opens their own briefs, reports, writing and marks.{" "}
              {students.length > 0
                ? `Opened so far: ${used} of ${students.length}.`
                : "Add your class list under Students first."}
            </p>
          </div>
          {students.length > 0 && (
            <>
              <a download href={`/courses/${course.id}/links/file`} className={buttonClass()}>
                <Download />
                Mail merge file
              </a>
              <PrintButton label="Print slips" />
            </>
          )}
        </div>
        {!isReachableFromHome(address, network) && (
          <HomeNotice>
            <p>
              Print the slips, and hand them out in class. The code on a slip keeps working when the
              address changes.
            </p>
          </HomeNotice>
        )}
        <ul className="panel divide-y px-4 empty:hidden">
          {students.map((student, index) => (
            <li key={student.id} className="flex items-center gap-2 py-2">
              <span className="min-w-0 flex-1 wrap-anywhere">
                <bdi translate="no" className="block font-medium">
                  {student.name}
                </bdi>
                <span className="text-sm text-soft">
                  {[student.section, student.linkUsedAt ? "Opened" : "Not opened yet"]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <DialogButton
                size="small"
                label="Show"
                aria-label={`Show the link of ${student.name}`}
                heading="For this student only"
              >
                {slips[index]}
                <p className="mt-3 rounded-lg bg-well p-3 text-sm wrap-anywhere select-all">
                  {linkOf(address, student)}
                </p>
              </DialogButton>
              <ReplaceButton courseId={course.id} studentId={student.id} name={student.name} />
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
