import type { Seat } from "@/lib/engine/seat";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { stands, termsNow } from "@/lib/games/promotion/promises";
import type { Cards } from "@/lib/games/promotion/scenario";
import type { View } from "@/lib/games/promotion/view";

type Promises = Record<"promise" | "inReturn", ProposedTerms | null>;

/**
 * What an offer starts with while a card waits for support: its player asks for that, others offer
 * it to the player, and between two others one asks for a vote against it.
 */
export function suggestedPromise(view: View, cards: Cards, own: Seat, other: Seat): Promises {
  const actor = view.play?.actor ?? own;
  const candidates: ProposedTerms[] =
    actor === own || actor === other
      ? [{ kind: "vote-up" }, { kind: "join" }]
      : [{ kind: "vote-against", seat: actor }];
  const [from, to] = actor === other ? [own, other] : [other, own];
  const terms =
    candidates.find(
      (each) =>
        termsNow(view, cards, from, to, each).card && !stands(view.promises, from, to, each),
    ) ?? null;
  return from === own ? { promise: terms, inReturn: null } : { promise: null, inReturn: terms };
}
