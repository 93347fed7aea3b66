import { Check } from "lucide-react";
import { useTransition, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { toast } from "@/app/_ui/controls/toasts";
import type { ReadyCheck } from "@/lib/sessions/launch/ready-check";
import { sendAnswer } from "../actions";
import { CheckCard } from "./check-card";
import { TableNumber } from "./table-number";

/** It lies over whatever the student is looking at, and takes no focus from someone typing. */
export default function ReadyCheckPrompt({
  code,
  check,
}: {
  code: string;
  check: ReadyCheck;
}): ReactNode {
  return (
    <aside
      aria-label="From your instructor"
      className="pointer-events-none fixed inset-x-3 top-1 z-45 flex flex-col items-center gap-2 *:pointer-events-auto"
    >
      {check.table && <TableNumber code={code} {...check.table} />}
      {check.ready && <ReadyQuestion code={code} />}
    </aside>
  );
}

function ReadyQuestion({ code }: { code: string }): ReactNode {
  const [sending, startSending] = useTransition();
  const answer = (): void =>
    startSending(async () => {
      if (await send(() => sendAnswer(code, { about: "ready" })))
        toast("Your instructor can see that you are ready.");
    });
  return (
    <CheckCard question="Ready to play?" lead="Your instructor is about to start the game.">
      <Button tone="primary" size="large" disabled={sending} onClick={answer}>
        <Check />
        I’m ready
      </Button>
    </CheckCard>
  );
}
