"use client";

import { useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/app/_ui/controls/button";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { Problem } from "@/app/_ui/controls/fields";
import { Menu, type MenuItem } from "@/app/_ui/controls/menu";
import { Tag } from "@/app/_ui/controls/tag";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { saveFile } from "@/app/sessions/[id]/debrief/save-file";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { copyScenario, removeScenario } from "./actions";
import { openInLibrary } from "./post";

export interface Listed {
  id: string;
  /** "case" or "deck". */
  noun: string;
  title: string;
  facts: string;
  teaches: string;
  teachingNote: string;
  /** A `changed` one has an unfinished draft, and an earlier version that can be launched. */
  state: "built-in" | "ready" | "changed" | "draft";
}

export function ScenarioRow({
  id,
  noun,
  title,
  facts,
  teaches,
  teachingNote,
  state,
}: Listed): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  const [deleting, setDeleting] = useState(false);
  const copy = (): void => attempt(() => copyScenario(id), openInLibrary);

  async function save(): Promise<Result> {
    const cause = await saveFile(`/library/${id}/file`);
    return cause ? refuse(cause) : DONE;
  }

  const note = state === "changed" ? "The last complete version" : undefined;
  const print = {
    label: "Print the briefs",
    hint: note,
    onPick: () => openInLibrary(`${id}/briefs`),
  };
  const whenComplete: MenuItem[] = [
    ...(noun === "case" ? [print] : []),
    { label: "Export", hint: note ?? "As a file, to share", onPick: () => attempt(save) },
  ];
  const whenOwn: MenuItem[] = [
    { label: "Copy", onPick: copy },
    { label: "Delete", onPick: () => setDeleting(true) },
  ];
  return (
    <li className="flex flex-col gap-1 py-3 pr-2 pl-5 wrap-anywhere">
      <div className="flex items-start gap-1">
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold">
            {title} {state === "draft" && <Tag>Unfinished</Tag>}
            {state === "changed" && <Tag tone="call">Unfinished changes</Tag>}
          </h3>
          <p className="text-sm text-soft">{facts}</p>
        </div>
        {state === "built-in" ? (
          <Button aria-label={`Copy ${title}`} disabled={pending} onClick={copy}>
            Copy
          </Button>
        ) : (
          <a href={`/library/${id}`} aria-label={`Edit ${title}`} className={buttonClass()}>
            Edit
          </a>
        )}
        <Menu
          dots
          label={`More for ${title}`}
          items={[
            ...(state === "draft" ? [] : whenComplete),
            ...(state === "built-in" ? [] : whenOwn),
          ]}
        />
      </div>
      {teaches && <p className="pr-3 text-sm">{teaches}</p>}
      {teachingNote && (
        <details className="pr-3 text-sm">
          <summary className="w-fit py-1 font-medium text-accent">Teaching note</summary>
          <p className="rounded-lg bg-paper p-4 whitespace-pre-line">{teachingNote}</p>
        </details>
      )}
      <Problem>{problem}</Problem>
      {deleting && (
        <ConfirmDialog
          question={`Delete this ${noun}?`}
          consequence={`“${title}” cannot be brought back. Classes that played it keep their results.`}
          confirmLabel="Delete"
          onConfirm={() => attempt(() => removeScenario(id))}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
