import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { newScenario } from "@/app/library/actions";
import { openInLibrary } from "@/app/library/post";
import type { AnyDraft } from "@/lib/engine/optional/authoring";
import type { Saving } from "./draft-saver";

interface NoticeProps {
  game: string;
  noun: string;
  saving: Saving<AnyDraft>;
  discard: () => void;
}

/** Says why the draft is not being saved, if it is not. */
export function SaveNotice({ game, noun, saving, discard }: NoticeProps): ReactNode {
  const { draft, status, reason, isKept } = saving;
  const { problem, pending, attempt } = useAttempt();
  if (status === "saved" || status === "saving") return null;
  const meanwhile = isKept ? "Your changes are kept in this browser." : "Keep this tab open.";
  const words = {
    offline: `The app cannot be reached. ${meanwhile} Saving goes on when it is back.`,
    refused: `${reason} ${meanwhile}`,
    conflict: `This ${noun} was changed or deleted in another tab, so your changes here are not saved.`,
  };

  function leaveFor(id?: string): void {
    discard();
    if (id) openInLibrary(id);
    else location.reload();
  }

  return (
    <div className="flex flex-wrap items-center gap-2 bg-call px-4 py-2 text-sm">
      <p role="alert" className="mr-auto font-medium">
        {words[status]}
      </p>
      {status === "conflict" && (
        <>
          <Button
            tone="primary"
            disabled={pending}
            onClick={() =>
              attempt(
                () => newScenario({ game, draft: { ...draft, title: `${draft.title} (copy)` } }),
                leaveFor,
              )
            }
          >
            Keep mine as a copy
          </Button>
          <ConfirmButton
            question="Drop your changes here?"
            consequence={`This tab will show the ${noun} as it was saved elsewhere.`}
            confirmLabel="Drop them"
            onConfirm={() => leaveFor()}
          >
            Drop mine
          </ConfirmButton>
        </>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}
