// Promotion with its built-in deck.

import { fullDeck } from "@/lib/games/promotion/deck";
import { promotion as ruleset } from "@/lib/games/promotion/game";
import { cardsOf } from "@/lib/games/promotion/scenario";
import { standardDeck } from "@/lib/games/promotion/standard-deck";

export const promotion = ruleset.build(standardDeck);
export const CARDS = cardsOf(standardDeck);
export const FULL_DECK = fullDeck(CARDS);
