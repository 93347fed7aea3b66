import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";

export const metadata: Metadata = { title: "This session is gone" };

export default function GonePage(): ReactNode {
  return (
    <EntryPage title="This session is gone" lead="It has been deleted, or is not shared with you.">
      <ContinueLink href="/sessions">Go to your sessions</ContinueLink>
    </EntryPage>
  );
}
