// One table's game in a line a round. It names who led each pick, and never a manager who was blamed.

import { namedAt } from "@/lib/engine/report/named-at";
import { who } from "@/lib/engine/phrase";
import { isOver, type StoryLine } from "@/lib/engine/report/report";
import type { Verdict } from "../events";
import { pointingAt } from "../pointers";
import { accountOf, type Table } from "./account";

const UPSHOTS: Record<Verdict, string> = {
  safe: "a manager, who was safe",
  demoted: "a manager, who was demoted",
  "gossip-caught": "the gossip, who was caught",
  "super-victory": "the gossip, who had bluffed",
};

export function story(record: Table): StoryLine[] {
  const gossip = isOver(record) ? record.state.gossip : null;
  return accountOf(record).picks.flatMap(({ pointers, scapegoat, verdict, judgedAt, pickedAt }) => {
    if (!verdict || !judgedAt) return [];
    const [first] = pointingAt(pointers, scapegoat.seat);
    const led = first !== undefined && first !== scapegoat.seat;
    const leader = led && (first === gossip ? `${who(first)}, the gossip,` : who(first));
    const text = `${leader ? `${leader} led you to` : "You picked"} ${UPSHOTS[verdict]}.`;
    return { step: judgedAt.turn, text: namedAt(record, text, pickedAt.event) };
  });
}
