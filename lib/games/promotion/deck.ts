import { ask } from "./cards/ask";
import { assign } from "./cards/assign";
import { blame } from "./cards/blame";
import { broker } from "./cards/broker";
import { burden } from "./cards/burden";
import { challenge } from "./cards/challenge";
import { claim } from "./cards/claim";
import { collaborate } from "./cards/collaborate";
import { compete } from "./cards/compete";
import { escalate } from "./cards/escalate";
import { feedback } from "./cards/feedback";
import { gossip } from "./cards/gossip";
import { humor } from "./cards/humor";
import { network } from "./cards/network";
import { offsite } from "./cards/offsite";
import { opportunity } from "./cards/opportunity";
import { outfit } from "./cards/outfit";
import { outsideOffer } from "./cards/outside-offer";
import { presentation } from "./cards/presentation";
import { volunteer } from "./cards/volunteer";

export const CARDS = {
  ask,
  assign,
  blame,
  broker,
  burden,
  challenge,
  claim,
  collaborate,
  compete,
  escalate,
  feedback,
  gossip,
  humor,
  network,
  offsite,
  opportunity,
  outfit,
  "outside-offer": outsideOffer,
  presentation,
  volunteer,
};

/** Copies of a card have no identity, so that none can be followed from hand to hand. */
export type Card = keyof typeof CARDS;

export const ALL_CARDS = Object.keys(CARDS) as Card[];
export const FULL_DECK: readonly Card[] = ALL_CARDS.flatMap((card) =>
  Array<Card>(CARDS[card].copies).fill(card),
);
export const HAND_LIMIT = 8;

export function distinct(cards: readonly Card[]): Card[] {
  return [...new Set(cards)];
}

/** The pile less one copy of each card that it has. */
export function without(pile: readonly Card[], cards: readonly Card[]): Card[] {
  const left = [...pile];
  for (const card of cards) {
    const index = left.indexOf(card);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function holds(hand: readonly Card[], cards: readonly Card[]): boolean {
  return without(hand, cards).length === hand.length - cards.length;
}
