import type { Prompt } from "@/lib/engine/prompt";
import type { Random } from "@/lib/engine/random";
import type { Choice } from "@/lib/games/promotion/moves";
import type { View } from "@/lib/games/promotion/view";

export const OPTIONS = { goal: 7 };
const NEAR_THE_GOAL = 4;

/**
 * Plays a card in that share of turns, and answers all else at random. A seat that nears the goal
 * only passes, so that a game lasts as long as it is needed.
 */
export function choose(view: View, prompt: Prompt, playShare: number, random: Random) {
  const choices = prompt.choices as Choice[];
  const { power, status } = view.seats[prompt.seat - 1]!.counts!;
  const holdsBack =
    Math.min(power, status) >= NEAR_THE_GOAL ||
    prompt.kind === "challenge" ||
    (prompt.kind === "turn" && !random.chance(playShare));
  return (holdsBack && choices.find(({ type }) => type === "pass")) || random.pick(choices);
}
