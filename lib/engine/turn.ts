import type { Game, GameTypes } from "./game";

/** The turn in hand, or the round in a game that is not counted in turns. */
export function turnOrRound<T extends GameTypes>(game: Game<T>, state: T["state"]): number {
  return game.turn?.(state) ?? game.round(state);
}
