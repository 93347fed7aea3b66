import { atSeat } from "@/lib/engine/seat";
import { countOf, isBrownie, isLastCover, type Card } from "../cards";
import { slanderOdds } from "./suspicion";
import type { Situation, Temper } from "./temper";

export function cardToWhisper(situation: Situation, temper: Temper): Card {
  const { role, hand } = atSeat(situation.view.seats, situation.seat);
  return (role === "gossip" ? asGossip : asManager)(situation, temper, hand ?? []);
}

function asGossip({ random }: Situation, { malice }: Temper, hand: Card[]): Card {
  if (isLastCover("gossip", hand, "no-comment")) return "slander";
  const slander = countOf(hand, "slander") * malice;
  return random.chance(slander / (slander + countOf(hand, "no-comment")))
    ? "slander"
    : "no-comment";
}

/** Points in the pile go to the scapegoat, so it plays its best only when it wants the pile. */
function asManager({ view, seat, random }: Situation, { ambition }: Temper, hand: Card[]): Card {
  const brownies = hand.filter(isBrownie);
  const mayBid = atSeat(view.seats, seat).standing === "candidate" && brownies.length > 0;
  if (mayBid && random.chance(ambition * 2 * (1 - slanderOdds(view)))) return Math.max(...brownies);
  return hand.includes("no-comment") ? "no-comment" : Math.min(...brownies);
}
