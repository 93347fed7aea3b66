"use client";

import { Download, LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { saveFile } from "@/app/sessions/[id]/debrief/save-file";
import { Button } from "@/app/_ui/controls/button";
import { Problem, TextField } from "@/app/_ui/controls/fields";

interface KeepReportProps {
  pdf: string;
  link: string;
  /** A note that explains who can open the link. */
  children: string;
}

export function KeepReport({ pdf, link, children }: KeepReportProps): ReactNode {
  const [state, setState] = useState<"ready" | "making" | "failed">("ready");
  async function download(): Promise<void> {
    setState("making");
    setState((await saveFile(pdf)) ? "failed" : "ready");
  }
  return (
    <div className="flex items-start gap-x-5 gap-y-3 rounded-xl bg-well p-4 max-sm:flex-col max-sm:items-stretch print:hidden">
      <div className="min-w-0 flex-1">
        <TextField
          label="Private link"
          hint={children}
          readOnly
          value={link}
          className="text-sm"
          onFocus={({ target }) => target.select()}
        />
      </div>
      <div className="flex flex-col gap-1 sm:mt-6 sm:w-40">
        <Button tone="primary" disabled={state === "making"} onClick={() => void download()}>
          {state === "making" ? <LoaderCircle className="animate-spin" /> : <Download />}
          {state === "making" ? "Making the PDF…" : "Keep as a PDF"}
        </Button>
        <Problem>{state === "failed" && "The PDF did not come. Reload, and try again."}</Problem>
      </div>
    </div>
  );
}
