import type { ReactNode } from "react";
import { EntryPage, ContinueLink } from "@/app/_ui/page/entry-page";

export default function NotFound(): ReactNode {
  return (
    <EntryPage title="Wrong floor" lead="There is no page at this address.">
      <ContinueLink href="/">Go to the front page</ContinueLink>
    </EntryPage>
  );
}
