import { describe, expect, it } from "vitest";
import { LEARNER } from "@/lib/engine/optional/practice";
import { seededRandom } from "@/lib/engine/random";
import type { PracticeGame } from "@/lib/practice/practice-game";
import { asCoached, practise } from "./learner";
import { GAMES_WITH_PRACTICE } from "../support/games";

/** What fits beside the hand on a laptop. */
const LONGEST_ADVICE = 190;

describe.each(GAMES_WITH_PRACTICE)("the coach of $about.title", (game) => {
  it("leads a learner who follows it to a win, in a few moves", () => {
    const { table, moves } = practise(game, asCoached);
    expect(game.outcome(table.match.state)?.winners).toContain(LEARNER);
    expect(moves.length).toBeLessThan(16);
  });

  it("has short words and a legal move for a learner who strays, until the game ends", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const random = seededRandom(seed);
      const stray = (practiceGame: PracticeGame) => {
        const prompt = practiceGame.table.prompts(LEARNER).find(({ optional }) => !optional)!;
        if (random.pick([true, false])) return asCoached(practiceGame);
        return { type: "answer", prompt: prompt.id, choice: random.pick(prompt.choices) } as const;
      };
      const { table, heard } = practise(game, stray);

      expect(table.isOver, `seed ${seed}`).toBe(true);
      for (const { text } of heard) {
        expect(text).toMatch(/^[A-Z{].*[.?]$/);
        expect(text).not.toMatch(/undefined|null|NaN/);
        expect(text.length, text).toBeLessThanOrEqual(LONGEST_ADVICE);
      }
    }
  });
});
