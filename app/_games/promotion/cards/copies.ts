import type { Card } from "@/lib/games/promotion/deck";

/**
 * A card in a hand. Its id stays the same as other cards come and go, while its position changes.
 */
export interface Copy {
  id: string;
  card: Card;
}

export function copiesOf(cards: readonly Card[]): Copy[] {
  return cards.map((card, index) => ({
    id: `${card}-${cards.slice(0, index).filter((earlier) => earlier === card).length}`,
    card,
  }));
}

/** The picked cards that are still held. */
export function cardsPicked(hand: readonly Card[], ids: readonly string[]): Card[] {
  return copiesOf(hand)
    .filter(({ id }) => ids.includes(id))
    .map(({ card }) => card);
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
