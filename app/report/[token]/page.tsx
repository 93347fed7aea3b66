import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeepReport } from "@/app/_report/keep-report";
import { ReportView } from "@/app/_report/report-view";
import { Doorway } from "@/app/_ui/doorway";
import { recipientWith } from "@/lib/debrief/personal/recipient";
import { runtime } from "@/lib/runtime/current";
import { reachOf } from "@/lib/sessions/reach";

export const metadata: Metadata = { title: "Your report" };

/** The address is the key. `next.config.js` keeps it from referrers and search engines. */
export default async function Page({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const { db, rooms } = runtime();
  const recipient = await recipientWith(db, rooms, token);
  if (!recipient) {
    return (
      <Doorway
        title="No report here"
        lead="Check that you have the whole link. If so, your instructor has not released this report, or has withdrawn it."
      />
    );
  }
  const { url } = reachOf(recipient.room, runtime().network());
  return (
    <ReportView report={await recipient.report()}>
      <KeepReport pdf={`/report/${token}/pdf`} link={`${url}/report/${token}`}>
        Anyone with this link can read your report. It works only while you can reach your
        instructor’s Corner Office, which may be just in class: keep the PDF to be sure.
      </KeepReport>
    </ReportView>
  );
}
