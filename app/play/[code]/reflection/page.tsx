import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentParticipant } from "@/app/_auth/participant";
import { linkedParticipant } from "@/app/_auth/student";
import { WritingPage } from "@/app/_reflection/writing-page";
import { EntryPage } from "@/app/_ui/page/entry-page";
import type { PageParams } from "@/app/_ui/page/params";
import { runtime } from "@/lib/server/runtime";
import { isOpenInClass } from "@/lib/sessions/reflection/status";
import { readReflection, type Author } from "@/lib/sessions/reflection/writing";
import { SendKeptDrafts } from "@/app/_reflection/send-kept-drafts";
import { ContinueAs } from "../join/continue-as";
import { Leave } from "../join/leave";

export const metadata: Metadata = { title: "Your reflection" };

const CLOSED =
  "The time to write in class is over. What you wrote is kept, and your private link opens it.";

/** For writing in class, where someone may have only picked their name. */
export default async function Page({ params }: PageParams<"code">): Promise<ReactNode> {
  const { code } = await params;
  const caller = (await currentParticipant(code)) ?? redirect(`/play/${encodeURIComponent(code)}`);
  const { session, person } = caller;
  const { id, title } = session.row;
  if ((await linkedParticipant(id))?.person.id === person.id) redirect(`/me/${id}`);

  const author: Author = { ...caller, proof: "seat" };
  const stored = await readReflection(runtime().db, author);
  const leave = <Leave code={code} name={person.name} />;
  if (!stored.ok || !isOpenInClass(session.row)) {
    return (
      <EntryPage title={title} lead={stored.ok ? CLOSED : stored.reason} footer={leave}>
        <SendKeptDrafts />
      </EntryPage>
    );
  }
  return (
    <ContinueAs code={code} title={title} name={person.name}>
      <main className="mx-auto w-full max-w-6xl space-y-3 px-4 pt-2 pb-10">
        <header className="flex items-center justify-between gap-3">
          <h1 className="min-w-0 text-2xl wrap-anywhere">
            <bdi translate="no">{person.name}</bdi>
          </h1>
          {leave}
        </header>
        <WritingPage author={author} stored={stored.value} url={`/play/${code}/reflection/draft`} />
      </main>
    </ContinueAs>
  );
}
