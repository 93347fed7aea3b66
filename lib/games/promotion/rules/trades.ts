// When cards may change hands. The printed rules limit this, and leave promises free at any time.

import type { Seat } from "@/lib/engine/seat";
import { HAND_LIMIT } from "../deck";
import type { Offer } from "../events";
import { isExcluded, playerAt, type State } from "../state";

export const movesCards = ({ give, take }: Pick<Offer, "give" | "take">): boolean =>
  give.length + take.length > 0;

/** Why these two cannot trade cards at this moment, or null when they can. */
export function barToTrade(state: State, from: Seat, to: Seat): string | null {
  if (state.question?.kind === "discard") return "Trading opens once the discard is made.";
  if (state.question?.kind !== "turn" && state.question?.kind !== "trading") {
    return "No trade can be made while a card is in play.";
  }
  if (from !== state.active && to !== state.active) {
    return "One side of a trade must be the player whose turn it is.";
  }
  if (isExcluded(state, from)) return "You cannot trade while you sit out.";
  if (isExcluded(state, to)) return "That player is sitting out, and cannot trade.";
  return null;
}

/** Hand sizes are public, so this gives nothing away. */
export function overfills(state: State, { from, to, give, take }: Offer): boolean {
  const gain = take.length - give.length;
  return (
    (gain > 0 && playerAt(state, from).hand.length + gain > HAND_LIMIT) ||
    (gain < 0 && playerAt(state, to).hand.length - gain > HAND_LIMIT)
  );
}
