import { useState } from "react";
import { useTableNames } from "@/app/_ui/table/seats";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Offer } from "@/lib/games/promotion/events";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { copiesOf } from "../cards/copies";

export interface Terms {
  to: Seat | null;
  /** The ids of copies in one's hand. */
  give: string[];
  take: Card[];
  promise: ProposedTerms | null;
  inReturn: ProposedTerms | null;
  /** For whichever of the two is in free words. */
  words: string;
  /** The id of the offer that this one answers, which is declined once this is sent. */
  answers: string | null;
}

const NO_TERMS: Terms = {
  to: null,
  give: [],
  take: [],
  promise: null,
  inReturn: null,
  words: "",
  answers: null,
};

export interface OfferDraft {
  terms: Terms;
  /** Counts the player's requests to open the composer. Each one scrolls it into view. */
  summons: number;
  change(changes: Partial<Terms>): void;
  clear(): void;
  open(): void;
  counter(offer: Offer): void;
}

export function useOfferDraft(): OfferDraft {
  const { userTexts, occupants } = useTableNames();
  const [terms, setTerms] = useState(NO_TERMS);
  const [summons, setSummons] = useState(0);
  // What was drafted for one person must not go to whoever takes their seat.
  const player = terms.to && occupants[terms.to - 1]?.player;
  const [meant, setMeant] = useState({ to: terms.to, player });
  if (meant.to !== terms.to) setMeant({ to: terms.to, player });
  else if (meant.player !== player) setTerms(NO_TERMS);
  const open = (): void => setSummons((count) => count + 1);
  return {
    terms,
    summons,
    open,
    change: (changes) => setTerms((before) => ({ ...before, ...changes })),
    clear: () => setTerms(NO_TERMS),
    counter({ id, from, give, take, promise, inReturn }) {
      const worded = [promise, inReturn].find((each) => each?.kind === "words");
      setTerms({
        to: from,
        give: copiesOf(take).map((copy) => copy.id),
        take: give,
        promise: inReturn ?? null,
        inReturn: promise ?? null,
        words: (worded && userTexts[worded.label]) ?? "",
        answers: id,
      });
      open();
    },
  };
}
