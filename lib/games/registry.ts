// The one place outside a game's own folder that names it.

import type { Game } from "@/lib/engine/game";
import { cookTheBooks } from "./cook-the-books/game";
import { officeGossip } from "./office-gossip/game";
import { promotion } from "./promotion/game";

export const GAMES: readonly [Game, ...Game[]] = [promotion, officeGossip, cookTheBooks];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.about.id === id);
}
