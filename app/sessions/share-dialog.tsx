import type { ReactNode } from "react";
import { InviteForm } from "@/app/_auth/invite-form";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { Empty } from "@/app/_ui/controls/scroller";
import { Tag } from "@/app/_ui/controls/tag";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { SessionSummary } from "@/lib/sessions/listing";
import { shareSession, unshareSession } from "./actions";

interface ShareDialogProps {
  session: SessionSummary;
  onClose: () => void;
}

export function ShareDialog({ session, onClose }: ShareDialogProps): ReactNode {
  const { id, title, assistants } = session;
  const { problem, pending, attempt } = useAttempt();
  return (
    <Dialog title="Share with an assistant" onClose={onClose}>
      <p className="mb-4 wrap-anywhere text-soft">
        {`An assistant can run “${title}” and debrief it, and sees all of it that you do. Only you can share, duplicate, export, archive or delete it.`}
      </p>
      <InviteForm
        label="Their e-mail"
        submitLabel="Share"
        invite={(email) => shareSession(id, email)}
        invited={assistants.flatMap(({ email, invited }) => (invited ? email : []))}
      />
      <div aria-live="polite" className="mt-4 border-t">
        {assistants.length === 0 && <Empty>Only you can open this session.</Empty>}
        <ul className="divide-y">
          {assistants.map(({ email, invited }) => (
            <li key={email} className="flex items-center gap-2 py-2.5 last:pb-0">
              <span className="min-w-0 flex-1 font-medium wrap-anywhere">{email}</span>
              <Tag tone={invited ? "call" : "plain"}>{invited ? "Invited" : "Assistant"}</Tag>
              <Button
                size="small"
                aria-label={`Take back from ${email}`}
                disabled={pending}
                onClick={() => attempt(() => unshareSession(id, email))}
              >
                Take back
              </Button>
            </li>
          ))}
        </ul>
      </div>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
