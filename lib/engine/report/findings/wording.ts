// The titles and the guesses that findings of one shape share.

import type { Guess } from "../finding";
import type { Gap, Lean } from "./gap";
import { shareOf, versus, type Trial } from "./trials";

/** Each sentence names the higher side first, and so do the figures after it. */
export function titleBetween(
  { lean }: Gap,
  first: Trial[],
  second: Trial[],
  sentences: Record<Lean, string>,
): string {
  if (lean === "level") return sentences.level;
  return `${sentences[lean]}: ${lean === "higher" ? versus(first, second) : versus(second, first)}`;
}

export const BESIDE_CHANCE: Record<Lean, string> = {
  higher: "more often than chance",
  lower: "less often than chance",
  level: "about as often as chance",
};

export function guessWhich(
  question: string,
  { lean }: Gap,
  higher: string,
  lower: string,
  level = "About the same",
): Guess {
  return {
    question,
    options: [higher, lower, level],
    answer: { higher: 0, lower: 1, level: 2 }[lean],
  };
}

export const guessBesideChance = (question: string, gap: Gap): Guess =>
  guessWhich(question, gap, "More often", "Less often", "About as often");

/** It goes by the rounded percentage, which is what the room will see. */
export function guessShare(question: string, trials: Trial[]): Guess {
  return {
    question,
    options: ["Under 25%", "25% to 49%", "50% to 74%", "75% or more"],
    answer: Math.min(3, Math.floor(Math.round(shareOf(trials) * 100) / 25)),
  };
}
