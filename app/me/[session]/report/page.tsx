import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { linkedParticipant } from "@/app/_auth/student";
import { OwnReport } from "@/app/_report/own-report";
import { buttonClass } from "@/app/_ui/controls/button";
import type { PageParams } from "@/app/_ui/page/params";
import { releasedTo } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import { SignOutButton } from "../../sign-out-button";

export const metadata: Metadata = { title: "Your report" };

export default async function Page({
  params,
  searchParams,
}: PageParams<"session">): Promise<ReactNode> {
  const { session, person, student } =
    (await linkedParticipant((await params).session)) ?? redirect("/me");
  const back = `/me/${session.row.id}`;
  const { table } = await searchParams;
  const recipients = await releasedTo(runtime().db, runtime().sessions, session, person.id);
  const recipient = recipients.find((each) => each.table.id === table) ?? redirect(back);
  return (
    <>
      <header className="mx-auto -mb-5 flex w-full max-w-3xl justify-between px-1 pt-2 print:hidden">
        <a href={back} className={`${buttonClass({ tone: "quiet" })} min-h-11`}>
          <ArrowLeft />
          Back
        </a>
        <SignOutButton name={student.name} />
      </header>
      <OwnReport recipient={recipient} />
    </>
  );
}
