import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession, signedInSession } from "@/app/_auth/instructor";
import type { PageParams } from "@/app/_ui/page/params";
import { runtime } from "@/lib/server/runtime";
import { isSessionReachableFromHome } from "@/lib/sessions/joining/from-home";
import { startingAssignment } from "@/lib/sessions/reflection/assignment";
import {
  deadlineText,
  usualDeadline,
  wallTime,
  zoneName,
} from "@/lib/sessions/reflection/deadline";
import { papersOf } from "@/lib/sessions/reflection/marking";
import { hasReflections, isPastDue } from "@/lib/sessions/reflection/status";
import { AssignmentForm, type FormStart } from "./assignment-form";
import { Progress } from "./progress";

/** It may be mirrored to the room, so it has counts and no names, writing or marks. */
export default async function Page({ params }: PageParams<"id">): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const { row } = session;
  if (!hasReflections(row)) notFound();
  const { id, reflectionDue: due, timeZone, courseId } = row;
  const { db } = runtime();
  const start: FormStart = {
    ...(await startingAssignment(db, session)),
    sessionId: id,
    fromHome: isSessionReachableFromHome(session, runtime().network()),
    due:
      due && !isPastDue(row) && !row.reflectionInClass
        ? wallTime(due.getTime(), timeZone)
        : usualDeadline(row.date, timeZone),
    zone: zoneName(timeZone),
    withoutLink: await db.student.count({
      where: { linkUsedAt: null, dropped: false, participants: { some: { sessionId: id } } },
    }),
    current: due && deadlineText(due, timeZone),
  };
  const papers = due ? await papersOf(db, session) : [];
  return (
    <main className="mx-auto w-full max-w-2xl space-y-3 p-4">
      <h2 className="text-2xl">Reflection</h2>
      {due ? (
        <Progress
          start={start}
          inClass={row.reflectionInClass}
          closed={isPastDue(row)}
          returned={row.marksReturned}
          inCourse={courseId !== null}
          mayMark={(await signedInSession(id)) !== null}
          counts={{
            students: papers.length,
            drafts: papers.filter(({ status }) => status === "draft").length,
            sent: papers.filter(({ status }) => status === "sent").length,
            late: papers.filter(({ status }) => status === "late").length,
            marked: papers.filter(({ mark }) => mark !== null).length,
            toMark: papers.filter(({ mark, text, late }) => mark === null && (text || late)).length,
          }}
        />
      ) : (
        <div className="panel p-4">
          <AssignmentForm start={start} />
        </div>
      )}
    </main>
  );
}
