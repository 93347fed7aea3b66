// A game's guided practice: a short game against bots, always dealt the same, with a coach.

import type { Situation } from "../bots/bot";
import type { Move } from "../decide";
import type { GameTypes } from "../game";
import type { Phrase } from "../phrase";
import type { Prompt } from "../prompt";

export const LEARNER = 1;

export interface Advice<T extends GameTypes = GameTypes> {
  /** A sentence or two: what to do next and why, or what is going on. */
  text: Phrase;
  /** The move that the text suggests. The learner is free to make another. */
  move?: Move<T>;
}

export interface Practice<T extends GameTypes = GameTypes> {
  /** Those that differ from the defaults. */
  options: Partial<T["options"]>;
  /** The bots' styles, from seat 2 on. The learner has seat 1. */
  bots: string[];
  /** It fixes the deal, and all that follows from the same moves. */
  seed: number;
  /** The last round is called as this one begins. A free-form game has none, and no clock. */
  rounds?: number;
  /** Whether the game stands still for this prompt. By default it does for all that are not optional. */
  waitsFor?(prompt: Prompt<T["choice"]>, view: T["view"]): boolean;
  /** It knows only what the learner's seat does, and must have words for wherever they go. */
  coach(situation: Situation<T>): Advice<T>;
}

export function advise<T extends GameTypes>(
  prompt: Prompt<T["choice"]>,
  choice: T["choice"],
  text: Phrase,
): Advice<T> {
  return { text, move: { type: "answer", prompt: prompt.id, choice } };
}
