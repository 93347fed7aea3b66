import { Recipient } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import type { Subject } from "../../subject";

export function findRecipient(
  { debrief, table }: Subject,
  personId: unknown,
): Recipient | undefined {
  return Recipient.allIn(runtime().db, debrief.session, debrief.activity).find(
    (recipient) => recipient.table === table && recipient.player.id === personId,
  );
}
