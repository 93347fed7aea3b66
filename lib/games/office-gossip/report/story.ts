// One table's game in a line a round. It names who led each pick, and never a manager who was blamed.

import { namedAt } from "@/lib/engine/report/named-at";
import { capitalised, who } from "@/lib/engine/phrase";
import { isOver, type StoryLine } from "@/lib/engine/report/report";
import type { Verdict } from "../events";
import { pointingAt } from "../pointers";
import { accountOf, type Table } from "./account";

const UPSHOTS: Record<Verdict, string> = {
  safe: "was safe",
  demoted: "was demoted",
  "gossip-caught": "was caught",
  "super-victory": "won by the bluff",
};

export function story(record: Table): StoryLine[] {
  const { gossip } = record.state;
  // Until the end, every scapegoat is known to be a manager, but an accuser may be the gossip.
  const unmasked = isOver(record) ? gossip : null;
  return accountOf(record).picks.flatMap(({ pointers, scapegoat, verdict, judgedAt, pickedAt }) => {
    if (!verdict || !judgedAt) return [];
    const [first] = pointingAt(pointers, scapegoat.seat);
    const blamed = scapegoat.seat === gossip ? "the gossip" : "a manager";
    const leader = first && (first === unmasked ? "The gossip" : who(first));
    const text =
      leader && first !== scapegoat.seat
        ? `${leader} accused ${blamed}, who ${UPSHOTS[verdict]}.`
        : `${capitalised(blamed)} ${leader ? "volunteered" : "was picked"}, and ${UPSHOTS[verdict]}.`;
    return { step: judgedAt.turn, text: namedAt(record, text, pickedAt.event) };
  });
}
