import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import type { ConsentRequest } from "@/lib/sessions/privacy/terms";
import { sendConsent } from "../actions";

interface ConsentButtonProps {
  code: string;
  request: ConsentRequest;
}

/**
 * Neither answer is the default, and neither looks like the better one. Only the dialog shows
 * which was given, so that it cannot be read over a shoulder.
 */
export function ConsentButton({ code, request: { terms, answer } }: ConsentButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  async function choose(agrees: boolean): Promise<void> {
    if (await send(() => sendConsent(code, { terms, agrees }))) setOpen(false);
  }
  return (
    <>
      <Button tone={answer === null ? "plain" : "quiet"} onClick={() => setOpen(true)}>
        Research use
      </Button>
      {open && (
        <Dialog title="Research use" onClose={() => setOpen(false)}>
          <p className="text-base wrap-anywhere whitespace-pre-line">{terms}</p>
          <p className="mt-3 text-sm text-soft">
            You play the same either way, and can change your answer here. Unless you agree, your
            own records are left out of the research data. Your instructor is shown only how many
            agreed, but could work out who from that data.
          </p>
          {answer !== null && (
            <p className="mt-3 text-sm font-medium">
              {answer ? "You have agreed." : "You have said that you do not agree."}
            </p>
          )}
          <div className="mt-5 grid grid-cols-2 gap-2">
            <Button onClick={() => void choose(false)}>I do not agree</Button>
            <Button onClick={() => void choose(true)}>I agree</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
