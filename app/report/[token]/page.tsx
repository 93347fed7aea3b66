import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OwnReport } from "@/app/_report/own-report";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { recipientWith } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import type { PageParams } from "@/app/_ui/page/params";

export const metadata: Metadata = { title: "Your report" };

/**
 * Anyone with this address can read the report, so `next.config.js` keeps it from referrers and
 * search engines.
 */
export default async function Page({ params }: PageParams<"token">): Promise<ReactNode> {
  const { token } = await params;
  const { db, sessions } = runtime();
  const recipient = await recipientWith(db, sessions, token);
  if (!recipient) {
    return (
      <EntryPage
        title="No report here"
        lead="Check that you have the whole link. If so, your instructor has not released this report, or has withdrawn it."
      />
    );
  }
  return <OwnReport recipient={recipient} />;
}
