import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentParticipant } from "@/app/_auth/participant";
import { OwnReport } from "@/app/_report/own-report";
import { buttonClass } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { releasedTo } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";
import { Leave } from "../join/leave";

export const metadata: Metadata = { title: "Your report" };

/**
 * The student is identified by their cookie, so that no private link is left in a borrowed
 * browser's history.
 */
export default async function Page({
  params,
  searchParams,
}: PageParams<"code">): Promise<ReactNode> {
  const { code } = await params;
  const { session, person } =
    (await currentParticipant(code)) ?? redirect(`/play/${encodeURIComponent(code)}`);
  const { report } = await searchParams;
  const recipients = await releasedTo(runtime().db, runtime().sessions, session, person.id);
  const leave = <Leave code={code} name={person.name} />;
  const chosen =
    recipients.length === 1 ? recipients[0] : recipients.find(({ table }) => table.id === report);
  if (chosen) {
    return (
      <>
        <header className="mx-auto -mb-5 flex w-full max-w-3xl justify-end px-3 pt-2">
          {leave}
        </header>
        <OwnReport recipient={chosen} />
      </>
    );
  }
  if (recipients.length === 0) {
    return (
      <EntryPage
        title="No report for you yet"
        lead="You have one for each game that you played, once your instructor releases it."
        footer={leave}
      />
    );
  }
  return (
    <EntryPage title="Your reports" lead={session.row.title} footer={leave}>
      <div className="flex flex-col gap-2">
        {recipients.map(({ activity, table }) => (
          <a key={table.id} href={`?report=${table.id}`} className={buttonClass({ size: "large" })}>
            {`${activity.number}. ${table.game.about.title}, table ${table.number}`}
          </a>
        ))}
      </div>
    </EntryPage>
  );
}
