// What every editor has: a header, a draft that is never lost, and the problems of its fields.

import { ArrowLeft } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { HelpLink } from "@/app/help/help-link";
import { openInLibrary } from "@/app/library/post";
import type { AnyDraft, Problems } from "@/lib/engine/optional/authoring";
import type { Own } from "@/lib/scenarios/own";
import { EditingContext, type Editing } from "./editing";
import { SaveNotice } from "./saving/save-notice";
import { useDraft } from "./saving/use-draft";

interface FrameProps<Draft, Checked> {
  own: Own;
  noun: string;
  helpPage: string;
  check: (draft: Draft) => Checked;
  children: (checked: Checked, draft: Draft) => ReactNode;
}

export function EditorFrame<Draft extends AnyDraft, Checked extends { problems: Problems }>({
  own,
  noun,
  helpPage,
  check,
  children,
}: FrameProps<Draft, Checked>): ReactNode {
  const [saving, saver] = useDraft(own as Own<Draft>);
  const { draft, status } = saving;
  const checked = useMemo(() => check(draft), [check, draft]);
  const editing: Editing<Draft> = {
    id: own.id,
    draft,
    problems: checked.problems,
    isSaved: status === "saved",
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
          <Button tone="quiet" onClick={() => void saver.save().then(() => openInLibrary())}>
            <ArrowLeft />
            Library
          </Button>
          <h1 className="min-w-0 flex-1 truncate text-lg">
            {draft.title.trim() || `Untitled ${noun}`}
          </h1>
          <p data-testid="saving" className="text-sm text-soft">
            {status === "saved" ? "Saved" : status === "saving" ? "Saving…" : "Not saved"}
          </p>
          <HelpLink page={helpPage} />
        </div>
        <SaveNotice game={own.game} {...{ noun, saving }} discard={() => saver.discard()} />
      </header>
      <main className="mx-auto grid max-w-7xl items-start gap-4 p-4 **:scroll-mt-28 lg:grid-cols-[minmax(0,1fr)_26rem]">
        {children(checked, draft)}
      </main>
    </EditingContext>
  );
}

export function FormColumn({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex min-w-0 flex-col gap-4">{children}</div>;
}

/** It stays in view beside the form. */
export function SideColumn({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-4 lg:sticky lg:top-17 lg:max-h-[calc(100dvh-5rem)] lg:overflow-y-auto">
      {children}
    </div>
  );
}
