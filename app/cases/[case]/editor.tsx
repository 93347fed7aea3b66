"use client";

import { ArrowLeft } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { useInBrowser } from "@/app/_ui/hooks/use-in-browser";
import { HelpLink } from "@/app/help/help-link";
import { checkDraft } from "@/lib/cases/draft/check";
import type { OwnCase } from "@/lib/scenarios/cases";
import { openCase } from "../post";
import { Coalitions } from "./form/coalitions";
import { EditingContext, type Editing } from "./form/editing";
import { PointsGrid } from "./form/points-grid";
import { Roles } from "./form/roles";
import { Story, Teaching } from "./form/texts";
import { OutlookPanel } from "./outlook-panel";
import { SaveNotice } from "./saving/save-notice";
import { useDraft } from "./saving/use-draft";
import { TryPanel } from "./try-panel";

/** There are no fields until the script is here, since what was typed before then would be lost. */
export function EditorPage(own: OwnCase): ReactNode {
  return useInBrowser() ? <Editor {...own} /> : <p className="p-6 text-soft">Opening the case…</p>;
}

function Editor(own: OwnCase): ReactNode {
  const [saving, saver] = useDraft(own);
  const { draft, status } = saving;
  const checked = useMemo(() => checkDraft(draft), [draft]);
  const editing: Editing = {
    draft,
    problems: checked.problems,
    edit(change) {
      const next = structuredClone(saver.state.draft);
      change(next);
      saver.edit(next);
    },
  };
  return (
    <EditingContext value={editing}>
      <header className="top-0 z-20 border-b bg-paper tall:sticky">
        <div className="flex h-13 items-center gap-2 px-2">
          <Button tone="quiet" onClick={() => void saver.save().then(() => openCase())}>
            <ArrowLeft />
            Cases
          </Button>
          <h1 className="min-w-0 flex-1 truncate text-lg">
            {draft.title.trim() || "Untitled case"}
          </h1>
          <p data-testid="saving" className="text-sm text-soft">
            {status === "saved" ? "Saved" : status === "saving" ? "Saving…" : "Not saved"}
          </p>
          <HelpLink page="own-cases" />
        </div>
        <SaveNotice saving={saving} saver={saver} />
      </header>
      <main className="mx-auto grid max-w-7xl items-start gap-4 p-4 **:scroll-mt-28 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <Story />
          <Roles />
          {draft.kind === "issues" ? <PointsGrid /> : <Coalitions />}
          <Teaching />
        </div>
        <div className="flex min-w-0 flex-col gap-4 lg:sticky lg:top-17 lg:max-h-[calc(100dvh-5rem)] lg:overflow-y-auto">
          <OutlookPanel scored={checked.scored} />
          <TryPanel id={own.id} scenario={checked.scenario} isSaved={status === "saved"} />
        </div>
      </main>
    </EditingContext>
  );
}
