// Why an offer cannot be made. The server decides; these say so before the player tries.

import { who, whose, type Phrase } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { HAND_LIMIT } from "@/lib/games/promotion/deck";
import type { Offer } from "@/lib/games/promotion/events";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { stands } from "@/lib/games/promotion/promises";
import type { View } from "@/lib/games/promotion/view";

/** It concerns cards alone, since promises can be offered at any time. */
export function whyNotNow(view: View, own: Seat, other: Seat): Phrase | null {
  if (view.own?.mayTradeWith.includes(other)) return null;
  const kind = view.question?.kind;
  if (atSeat(view.seats, own).excluded) return "You cannot trade cards while you sit out.";
  if (kind === "discard") return "Trading opens once the discard is made.";
  if (kind !== "turn" && kind !== "trading") return "No cards move while a card is in play.";
  if (atSeat(view.seats, other).excluded)
    return `${who(other)} cannot trade cards while sitting out.`;
  return `It is ${whose(view.active)} turn. Trade cards with ${who(other)} in your turn, or in theirs.`;
}

export function whyNotAgain(
  view: View,
  from: Seat,
  to: Seat,
  terms: ProposedTerms | null,
): Phrase | null {
  return terms && stands(view.promises, from, to, terms)
    ? `${who(from)} made that promise already, and it still stands.`
    : null;
}

export function whyTooMany(view: View, { from, to, give, take }: Omit<Offer, "id">): Phrase | null {
  const gain = take.length - give.length;
  const gainer = gain > 0 ? from : to;
  return atSeat(view.seats, gainer).handSize + Math.abs(gain) > HAND_LIMIT
    ? `That would leave ${who(gainer)} with more than ${HAND_LIMIT} cards.`
    : null;
}
