"use client";

import { useState } from "react";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import type { Offer } from "@/lib/games/promotion/events";
import { copiesOf } from "../cards/copies";

export interface Terms {
  to: Seat | null;
  /** The ids of copies in one's hand. */
  give: string[];
  take: Card[];
  /** The id of the offer that this one answers, which is declined once this is sent. */
  answers: string | null;
}

const NO_TERMS: Terms = { to: null, give: [], take: [], answers: null };

export interface OfferDraft {
  terms: Terms;
  /** How often the player has asked for the composer. Each time brings it into sight. */
  summons: number;
  change(changes: Partial<Terms>): void;
  clear(): void;
  open(): void;
  counter(offer: Offer): void;
}

export function useOfferDraft(): OfferDraft {
  const [terms, setTerms] = useState(NO_TERMS);
  const [summons, setSummons] = useState(0);
  const open = (): void => setSummons((count) => count + 1);
  return {
    terms,
    summons,
    open,
    change: (changes) => setTerms((before) => ({ ...before, ...changes })),
    clear: () => setTerms(NO_TERMS),
    counter({ id, from, give, take }) {
      setTerms({ to: from, give: copiesOf(take).map((copy) => copy.id), take: give, answers: id });
      open();
    },
  };
}
