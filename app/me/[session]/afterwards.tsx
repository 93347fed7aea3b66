import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { LinkedCaller } from "@/app/_auth/student";
import { WritingPage } from "@/app/_reflection/writing-page";
import { buttonClass } from "@/app/_ui/controls/button";
import { releasedTo } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import { returnedFeedback } from "@/lib/sessions/reflection/marking";
import { readReflection, type Author } from "@/lib/sessions/reflection/writing";

/** What a session leaves a student: their mark, their reflection and their reports. */
export async function Afterwards({ caller }: { caller: LinkedCaller }): Promise<ReactNode> {
  const { db, sessions } = runtime();
  const { session, person } = caller;
  const { id, reflectionOutOf } = session.row;
  const author: Author = { session, person, proof: "link" };
  const stored = await readReflection(db, author);
  const feedback = await returnedFeedback(db, session, person.id);
  const reports = (await releasedTo(db, sessions, session, person.id)).toReversed();
  return (
    <>
      {feedback && (
        <section aria-label="From your instructor" className="panel space-y-1 border-accent p-4">
          <h2 className="eyebrow">From your instructor</h2>
          {feedback.mark !== null && (
            <p className="font-display text-2xl font-semibold">{`${feedback.mark} out of ${reflectionOutOf}`}</p>
          )}
          <p dir="auto" className="max-w-prose wrap-anywhere whitespace-pre-wrap">
            {feedback.comment}
          </p>
        </section>
      )}
      {stored.ok && <WritingPage author={author} stored={stored.value} url={`/me/${id}/draft`} />}
      {reports.length > 0 && (
        <nav aria-label="Your reports" className="flex flex-wrap gap-2">
          {reports.map(({ table }) => (
            <a
              key={table.id}
              href={`/me/${id}/report?table=${table.id}`}
              className={`${buttonClass({ size: "large" })} max-w-full`}
            >
              <FileText />
              <span className="truncate">{`Your report: ${table.game.about.title}`}</span>
            </a>
          ))}
        </nav>
      )}
    </>
  );
}
