"use client";

import { type ReactNode } from "react";
import { EntryPage } from "@/app/_ui/page/entry-page";
import { useReloadWhen } from "@/app/_ui/hooks/use-reload-when";
import { Leave } from "./leave";

const ASK_EVERY_MS = 2000;

export function Removed({ code, name }: { code: string; name: string }): ReactNode {
  useReloadWhen(async () => {
    const signal = AbortSignal.timeout(ASK_EVERY_MS);
    return (await fetch(`/play/${code}/stream`, { method: "HEAD", signal })).ok;
  }, ASK_EVERY_MS);
  return (
    <EntryPage title="You have been removed" footer={<Leave code={code} name={name} />}>
      <p role="status" className="rounded-lg bg-well p-4 text-center">
        If that is a mistake, tell your instructor and keep this page open. It takes you back in as
        soon as they readmit you.
      </p>
    </EntryPage>
  );
}
