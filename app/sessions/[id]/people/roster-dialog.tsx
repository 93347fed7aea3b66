"use client";

import { Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Problem } from "@/app/_ui/fields";
import { useAttempt } from "@/app/_ui/use-attempt";
import { refuse, type Result } from "@/lib/engine/result";
import type { Sheet } from "@/lib/sessions/roster/layout";
import { MOST_BYTES, MOST_MEGABYTES, TOO_LARGE } from "@/lib/sessions/roster/limits";
import { useConsole } from "../console";
import { RosterPreview } from "./roster-preview";

async function read(sessionId: string, list: File | string): Promise<Result<Sheet>> {
  const body = new Blob([list]);
  if (body.size > MOST_BYTES) return refuse(TOO_LARGE);
  const url = `/sessions/${sessionId}/people/roster${typeof list === "string" ? "?pasted" : ""}`;
  return (await fetch(url, { method: "POST", body })).json() as Promise<Result<Sheet>>;
}

export function RosterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id } = useConsole();
  const [pasted, setPasted] = useState("");
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const { attempt, pending, problem } = useAttempt();
  const preview = (list: File | string | undefined): void => {
    if (list !== undefined) attempt(() => read(id, list), setSheet);
  };

  return (
    <Dialog title="Class list" wide={sheet !== null} onClose={onClose}>
      {sheet ? (
        <RosterPreview sheet={sheet} onBack={() => setSheet(null)} onDone={onClose} />
      ) : (
        <div className="flex flex-col gap-4">
          <p className="text-soft">Students pick their name, and you see who is missing.</p>
          <label
            className="flex cursor-pointer flex-col items-center gap-2 rounded-xl border border-dashed border-soft/60 p-5 text-center outline-offset-2 outline-accent hover:bg-well has-focus-visible:outline-2"
            onDragOver={(event) => event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              preview(event.dataTransfer.files[0]);
            }}
          >
            <span className={buttonClass({ tone: "primary" })}>
              <Upload />
              Choose a file
            </span>
            <span className="text-sm text-balance text-soft">
              {`Or drop it here. Excel or CSV up to ${MOST_MEGABYTES} MB, as Canvas, Moodle, Blackboard, Brightspace or Google Classroom saves it.`}
            </span>
            <input
              type="file"
              className="sr-only"
              onChange={({ target }) => {
                preview(target.files?.[0]);
                // So that the same file can be chosen again, once it is mended.
                target.value = "";
              }}
            />
          </label>
          <label className="flex flex-col gap-1 text-sm font-medium">
            Or paste names
            <textarea
              rows={5}
              placeholder="One name a line, rows of a spreadsheet, or an e-mail’s recipients"
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
              className="field font-normal"
            />
          </label>
          <Problem>{problem}</Problem>
          <Button
            className="self-end"
            disabled={pending || pasted.trim() === ""}
            onClick={() => preview(pasted)}
          >
            {pending ? "Reading…" : "Preview"}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
