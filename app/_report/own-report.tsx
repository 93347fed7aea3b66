import type { ReactNode } from "react";
import type { Recipient } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import { KeepReport } from "./keep-report";
import { ReportView } from "./report-view";

/** A report as its student sees it, with the ways to keep it. */
export async function OwnReport({ recipient }: { recipient: Recipient }): Promise<ReactNode> {
  const { url } = joinAddressOf(recipient.session, runtime().network());
  const path = await recipient.path();
  return (
    <ReportView report={await recipient.report()}>
      <KeepReport pdf={`${path}/pdf`} link={`${url}${path}`}>
        Anyone with this link can read your report. It works only while you can reach your
        instructor’s Corner Office, which may be just in class: keep the PDF to be sure.
      </KeepReport>
    </ReportView>
  );
}
