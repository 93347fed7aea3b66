import type { Cards } from "./scenario";

/** Every deck has these ids, which logs and exports hold. Seeded deals depend on their order. */
// prettier-ignore
export const ALL_CARDS = [
  "ask", "assign", "blame", "broker", "burden", "challenge", "claim", "collaborate", "compete",
  "escalate", "feedback", "gossip", "humor", "network", "offsite", "opportunity", "outfit",
  "outside-offer", "presentation", "volunteer",
] as const;

/** Copies of a card have no identity, so that none can be followed from hand to hand. */
export type Card = (typeof ALL_CARDS)[number];

export const HAND_LIMIT = 8;

export const fullDeck = (cards: Cards): Card[] =>
  ALL_CARDS.flatMap((card) => Array<Card>(cards[card].copies).fill(card));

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
