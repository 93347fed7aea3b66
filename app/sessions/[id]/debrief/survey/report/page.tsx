import { ChevronLeft } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwnSession, signedInSession } from "@/app/_auth/instructor";
import { KeepReport } from "@/app/_report/keep-report";
import { ReportView } from "@/app/_report/report-view";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import type { PageParams } from "@/app/_ui/page/params";
import { findSubject } from "../../subject";
import { surveyAddress } from "../address";
import { findRecipient } from "./find-recipient";

/** One student's report, for the instructor. */
export default async function Page({ params, searchParams }: PageParams<"id">): Promise<ReactNode> {
  const sessionId = (await params).id;
  const query = await searchParams;
  const session = await requireOwnSession(sessionId);
  // A paired device is refused, since the report's link on this page would still work after the
  // pairing ended.
  if (!(await signedInSession(sessionId))) redirect("/sign-in");
  const found = (await findSubject(session, query)) ?? notFound();
  const recipient = findRecipient(found, query.person) ?? notFound();
  const subject = { sessionId, activity: recipient.activity.number };
  const whose = { table: `${recipient.table.number}`, person: recipient.player.id };
  return (
    <ReportView report={await recipient.preview()}>
      <Link
        href={surveyAddress(subject)}
        className="flex w-fit items-center text-sm font-medium hover:text-accent"
      >
        <ChevronLeft className="size-4" />
        Survey and reports
      </Link>
      <KeepReport
        pdf={surveyAddress(subject, "/report/pdf", whose)}
        link={joinAddressOf(recipient.session, runtime().network()).url + (await recipient.path())}
      >
        {recipient.isReleased
          ? "For this student only, should they lose it. Keep this page off the projector."
          : "It will work once you release the reports. Keep this page off the projector."}
      </KeepReport>
    </ReportView>
  );
}
