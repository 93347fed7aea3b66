// What every registered game's practice must do.

import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { decide } from "@/lib/engine/decide";
import { LEARNER } from "@/lib/engine/optional/practice";
import { seededRandom } from "@/lib/engine/random";
import { assertReadable } from "../games/readable";
import { asCoached, practise } from "./learner";
import { GAMES_WITH_PRACTICE } from "../support/games";

describe.each(GAMES_WITH_PRACTICE.map((game) => [game.about.id, game] as const))(
  "%s",
  (_, game) => {
    const random = seededRandom(Number(process.env.CONFORMANCE_SEED ?? 1));

    test("its practice is won in a few moves by doing as the coach says", () => {
      const { table, moves } = practise(game, asCoached);
      expect(
        game.outcome(table.match.state)?.winners,
        "A change to the rules or the bots may call for another seed",
      ).toContain(LEARNER);
      expect(moves.length).toBeGreaterThanOrEqual(5);
      expect(moves.length).toBeLessThan(25);
    });

    test("its practice ends whatever the learner does, and the coach always has a legal move", () => {
      const seatCount = game.practice!.bots.length + 1;
      for (let attempt = 0; attempt < 6; attempt++) {
        const { table, heard } = practise(game, (practiceGame) => {
          const { move } = practiceGame.advice();
          const { state } = practiceGame.table.match;
          assert.ok(move && decide(game, state, { type: "move", seat: LEARNER, move }, random).ok);
          const prompt = random.pick(game.prompts(state, LEARNER));
          return { type: "answer", prompt: prompt.id, choice: random.pick(prompt.choices) };
        });
        expect(table.isOver).toBe(true);
        for (const { text } of heard) assertReadable(text, { seatCount });
      }
    });
  },
);
