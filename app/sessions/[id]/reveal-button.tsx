import { LockOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { counted } from "@/lib/engine/phrase";
import { revealActivity } from "./actions";

interface RevealButtonProps {
  sessionId: string;
  activity: number;
  /** How many of all the activity's tables are still in play. */
  playing: number;
}

export function RevealButton({ sessionId, activity, playing }: RevealButtonProps): ReactNode {
  const router = useRouter();
  async function reveal(): Promise<void> {
    await send((id) => revealActivity(sessionId, { id, activity }));
    router.refresh();
  }
  const warning =
    playing > 0 &&
    `${counted(playing, "table is", "tables are")} still bargaining, and will be stopped with no result. To let them finish, call the last round first. `;
  return (
    <ConfirmButton
      tone={playing > 0 ? undefined : "primary"}
      question="Reveal everyone’s points?"
      consequence={`${warning || ""}Students will see every role’s brief and points, and the debrief will fill in. This cannot be taken back.`}
      confirmLabel={playing > 0 ? "Stop and reveal" : "Reveal"}
      onConfirm={() => void reveal()}
    >
      <LockOpen />
      Reveal
    </ConfirmButton>
  );
}
