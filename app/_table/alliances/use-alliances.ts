import { useState } from "react";
import { useTable } from "@/app/_games/screens";
import type { AllianceAct } from "@/lib/engine/alliances/events";
import type { AllianceView } from "@/lib/engine/alliances/view";

/** The alliances to which this seat is invited, oldest first. */
export function useInvitations(): AllianceView[] {
  const { alliances, seat, status } = useTable();
  if (status !== "playing") return [];
  return alliances.filter(({ invitations }) => invitations.some(({ to }) => to === seat));
}

interface Sender {
  /** Whether anything can be sent now. */
  ready: boolean;
  send(act: AllianceAct, name?: string): Promise<boolean>;
}

export function useAllianceSender(): Sender {
  const { request, status, pause } = useTable();
  const [sending, setSending] = useState(false);
  return {
    ready: status === "playing" && !pause && !sending,
    async send(act, name) {
      setSending(true);
      const taken = await request({ type: "alliance", act, ...(name && { text: name }) });
      setSending(false);
      return taken;
    },
  };
}
