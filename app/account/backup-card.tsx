"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { saveFile } from "@/app/sessions/[id]/debrief/save-file";
import { DONE, refuse, type Result } from "@/lib/engine/result";

async function download(): Promise<Result> {
  const problem = await saveFile("/account/backup");
  return problem ? refuse(problem) : DONE;
}

export function BackupCard(): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  return (
    <section className="panel flex flex-col gap-3 p-5">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="min-w-60 flex-1">
          <h2 className="text-xl">Backup</h2>
          <p className="text-sm text-soft">
            One file with every instructor’s sessions and the keys to their accounts, so keep it as
            safe as a password. The command{" "}
            <code className="whitespace-nowrap">corner-office restore</code> puts it back.
          </p>
        </div>
        <Button disabled={pending} onClick={() => attempt(download)}>
          <Download />
          {pending ? "Making the backup…" : "Download a backup"}
        </Button>
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}
