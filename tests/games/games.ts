import type { Game } from "@/lib/engine/game";
import { GAMES, GAMES_AND_CASES } from "../support/games";
import { sealedBids } from "./sealed-bids/game";

/** Every registered game, and the tutorial's unless a reader has registered their own copy of it. */
export const GAMES_UNDER_TEST: Game[] = GAMES.some(({ about }) => about.id === sealedBids.about.id)
  ? GAMES_AND_CASES
  : [...GAMES_AND_CASES, sealedBids];
