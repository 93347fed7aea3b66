import { PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { SendKeptDrafts } from "@/app/_reflection/send-kept-drafts";
import { Meter } from "@/app/_ui/controls/meter";
import { Tag } from "@/app/_ui/controls/tag";
import { pathOf, type Step } from "@/lib/courses/term/path";
import { reputationOf } from "@/lib/courses/term/reputation";
import { resultInFull } from "@/lib/courses/term/result-words";
import type { Student } from "@/lib/db/generated/client";
import { runtime } from "@/lib/server/runtime";
import { Reputation } from "./reputation";

/** One student's term, round their list of sessions: what is to write above, what is done below. */
export async function Path({
  student,
  children,
}: {
  student: Student;
  children: ReactNode;
}): Promise<ReactNode> {
  const { db, sessions } = runtime();
  const steps = await pathOf(db, sessions, student);
  const ids = steps.map(({ session }) => session);
  const standings = await reputationOf(db, sessions, student.id, ids);
  const done = steps.filter((step) => step.attended !== null || step.reflection !== null);
  return (
    <>
      <SendKeptDrafts />
      {steps.map(
        ({ session, title, toWrite }) =>
          toWrite && (
            <a
              key={session}
              href={`/me/${session}`}
              className="flex min-h-14 items-center gap-3 rounded-xl bg-call px-4 py-2"
            >
              <PenLine className="size-5 shrink-0" />
              <span className="min-w-0 wrap-anywhere">
                <span className="block font-medium">{`Write your reflection on ${title}`}</span>
                <span className="text-sm">{`Due ${toWrite}`}</span>
              </span>
            </a>
          ),
      )}
      {children}
      {done.length > 0 && (
        <section aria-label="Your path" className="panel space-y-3 p-4">
          <h2 className="text-xl">Your path</h2>
          <ol className="divide-y">
            {done.map((step) => (
              <PathStep key={step.session} {...step} />
            ))}
          </ol>
        </section>
      )}
      {steps.some(({ attended }) => attended) && <Reputation standings={standings} />}
    </>
  );
}

function PathStep({ title, attended, results, reflection }: Step): ReactNode {
  return (
    <li className="space-y-2 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="mr-auto min-w-0 font-medium wrap-anywhere">{title}</h3>
        {attended !== null && <Tag>{attended ? "Present" : "Absent"}</Tag>}
        {reflection && <Tag>{reflection}</Tag>}
      </div>
      {results.map((result, index) => (
        <div
          key={index}
          className="grid items-center gap-x-6 gap-y-1 text-sm sm:grid-cols-[1fr_17rem]"
        >
          <p className="wrap-anywhere">{resultInFull(result)}</p>
          {result.others && (
            <p className="flex items-center gap-2 text-xs text-soft">
              <Meter share={result.others.beaten} fill="bg-first" />
              <span className="w-34">{placeOf(result.others.beaten)}</span>
            </p>
          )}
        </div>
      ))}
    </li>
  );
}

function placeOf(beaten: number): string {
  if (beaten > 2 / 3) return "Ahead of most";
  return beaten < 1 / 3 ? "Behind most" : "In the middle";
}
