// The two decks. Screens use this file too, so it holds nothing secret.

import { counted } from "@/lib/engine/phrase";

export type Role = "gossip" | "manager";

/** A number is a Brownie Point card of that face value. */
export type Card = "no-comment" | "slander" | number;

/** The gossip's Slander cards, and so the demotions that win the game. */
export const slanderDealt = (seatCount: number): number => Math.ceil(seatCount / 2);

/** How often the gossip wins when scapegoats are drawn by lot, whatever anyone whispers. */
export const gossipsChance = (seatCount: number): number => Math.floor(seatCount / 2) / seatCount;

export function deckFor(role: Role, seatCount: number): Card[] {
  const most = slanderDealt(seatCount);
  const rest = seatCount - most;
  return role === "gossip"
    ? [...Array<Card>(rest).fill("no-comment"), ...Array<Card>(most).fill("slander")]
    : [...Array<Card>(most).fill("no-comment"), ...Array.from({ length: rest }, (_, at) => at + 1)];
}

export const isBrownie = (card: Card | null): card is number => typeof card === "number";

export function countOf(cards: readonly Card[], card: Card): number {
  return cards.filter((each) => each === card).length;
}

export function pointsIn(cards: readonly Card[]): number {
  return cards.filter(isBrownie).reduce((sum, value) => sum + value, 0);
}

export function cardName(card: Card): string {
  if (isBrownie(card)) return counted(card, "Brownie Point");
  return card === "slander" ? "Slander" : "No Comment";
}

/** A gossip who plays this card and is not picked has only Slander left, and must be caught. */
export function isLastCover(role: Role, hand: readonly Card[], card: Card): boolean {
  return role === "gossip" && card === "no-comment" && countOf(hand, card) === 1;
}

/** What the piles shown so far leave in the gossip's hand. Anyone can count it. */
export function gossipsCardsLeft(
  seatCount: number,
  piles: readonly (readonly Card[])[],
): { slander: number; noComment: number } {
  const slander = slanderDealt(seatCount) - countOf(piles.flat(), "slander");
  return { slander, noComment: seatCount - piles.length - slander };
}
