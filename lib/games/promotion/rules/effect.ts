import type { Effect } from "../card";
import { currentPlay, type State } from "../state";

/** The effect of the card in play, which the caller knows to be of one of these types. */
export function effectInPlay<Type extends Effect["type"]>(
  state: State,
  ...types: Type[]
): Extract<Effect, { type: Type }> {
  const { card } = currentPlay(state);
  const { effect } = state.cards[card];
  if (!types.some((type) => type === effect.type)) throw new Error(`${card} has no such effect.`);
  return effect as Extract<Effect, { type: Type }>;
}
