import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OwnReport } from "@/app/_report/own-report";
import { Doorway } from "@/app/_ui/page/entry-page";
import { recipientWith } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";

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
  return <OwnReport recipient={recipient} />;
}
