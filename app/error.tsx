"use client";

import { type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { useReloadWhen } from "@/app/_ui/hooks/use-reload-when";

const RETRY_MS = 4000;

export default function ErrorPage(): ReactNode {
  // Reloading while the app cannot be reached would strand the tab on the browser's own error page.
  useReloadWhen(async () => (await fetch("/api/health")).ok, RETRY_MS);
  return (
    <EntryPage
      title="One moment"
      lead="This page hit a snag, and will try again by itself. Every move so far is saved."
    >
      <Button tone="primary" size="large" className="w-full" onClick={() => location.reload()}>
        Try now
      </Button>
    </EntryPage>
  );
}
