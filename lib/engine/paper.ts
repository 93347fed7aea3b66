// A table may play a game with its box, while one phone keeps score.

import type { Game } from "./game";

/** Only these rules can read that table's events. */
export function rulesFor(game: Game, table: { paper?: boolean }): Game {
  return (table.paper && game.paper) || game;
}
