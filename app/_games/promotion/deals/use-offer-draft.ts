import { useState } from "react";
import { useTable } from "@/app/_games/screens";
import { useTableNames } from "@/app/_ui/table/seats";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Offer } from "@/lib/games/promotion/events";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import { copiesOf } from "../cards/copies";
import { suggestedPromise } from "./suggestion";

export interface Terms {
  to: Seat | null;
  /** The ids of copies in one's hand. */
  give: string[];
  take: Card[];
  promise: ProposedTerms | null;
  inReturn: ProposedTerms | null;
  /** For whichever of the two is in free words. */
  words: string;
  /** The id of the offer that this one answers, which stays open meanwhile. */
  answers: string | null;
  /** The player has picked a promise, so none is suggested any more. */
  chosen: boolean;
}

const NO_TERMS: Terms = {
  to: null,
  give: [],
  take: [],
  promise: null,
  inReturn: null,
  words: "",
  answers: null,
  chosen: false,
};

export interface OfferDraft {
  terms: Terms;
  begun: boolean;
  /** Counts the player's requests to open the composer. Each one scrolls it into view. */
  summons: number;
  change(changes: Partial<Terms>): void;
  clear(): void;
  /** Changes the draft, and opens the composer. */
  open(changes?: Partial<Terms>): void;
  counter(offer: Offer): void;
}

export function useOfferDraft(): OfferDraft {
  const { view, content: cards, seat, act } = useTable<Promotion>();
  const { userTexts, occupants } = useTableNames();
  const [terms, setTerms] = useState(NO_TERMS);
  const [summons, setSummons] = useState(0);
  // What was drafted for one person must not go to whoever takes their seat.
  const player = terms.to && occupants[terms.to - 1]?.player;
  const [meant, setMeant] = useState({ to: terms.to, player });
  if (meant.to !== terms.to) setMeant({ to: terms.to, player });
  else if (meant.player !== player) setTerms(NO_TERMS);

  function change(changes: Partial<Terms>): void {
    const { to } = changes;
    const readdressed = to && to !== terms.to;
    const suggestion = readdressed && !terms.chosen && suggestedPromise(view, cards, seat, to);
    setTerms({ ...terms, ...(readdressed && { answers: null }), ...suggestion, ...changes });
    // Otherwise the vote could be over before the offer is made. Reading a card is not lobbying.
    const reading = Object.keys(changes).join() === "give";
    if (view.own?.mayLobby && !reading) void act({ type: "lobby" });
  }

  function open(changes: Partial<Terms> = {}): void {
    change(changes);
    setSummons((count) => count + 1);
  }

  return {
    terms,
    begun: terms.to !== null || terms.give.length + terms.take.length > 0 || terms.chosen,
    summons,
    change,
    open,
    clear: () => setTerms(NO_TERMS),
    counter({ id, from, give, take, promise, inReturn }) {
      const worded = [promise, inReturn].find((each) => each?.kind === "words");
      open({
        to: from,
        give: copiesOf(take).map((copy) => copy.id),
        take: give,
        promise: inReturn ?? null,
        inReturn: promise ?? null,
        words: (worded && userTexts[worded.label]) ?? "",
        answers: id,
        chosen: true,
      });
    },
  };
}
