"use client";

import { useEffect, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { EntryPage } from "@/app/_ui/page/entry-page";

const RETRY_MS = 4000;

export default function ErrorPage(): ReactNode {
  useEffect(() => {
    // Reloading while the app cannot be reached would strand the tab on the browser's own error page.
    const retry = setInterval(() => {
      fetch("/api/health").then(
        ({ ok }) => ok && location.reload(),
        () => undefined,
      );
    }, RETRY_MS);
    return () => clearInterval(retry);
  }, []);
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
