import { expect, test } from "vitest";
import type { Bot } from "@/lib/engine/bots/bot";
import { LAST_ROUND, playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { PASS, type Choice } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import { promotion } from "../games/promotion/standard";

/** Four bots that give this answer on their turns, after so long, and else their first choice. */
function tableOf(choice: Choice, thinkMs: number) {
  const bot: Bot<Promotion> = {
    plan({ prompts: [prompt] }) {
      const given = prompt!.kind === "turn" ? choice : prompt!.choices[0]!;
      return { move: { type: "answer", prompt: prompt!.id, choice: given }, thinkMs };
    },
  };
  const styles = Array<string>(4).fill("bot");
  const options = promotion.options.parse({});
  const game = { ...promotion, bots: { bot } };
  return playOut(game, { number: 1, options, styles, random: seededRandom(1) });
}

test("a game that nobody wins ends at the bell, after the last round", () => {
  const { state } = tableOf(PASS, 1000);
  expect([state.outcome?.ending, state.turnsEnded]).toEqual(["bell", 4 * LAST_ROUND]);
});

test.each([
  [89_000, "bot"],
  [91_000, "timeout"],
])("against a 90 s timer, a turn that takes %i ms is passed by: %s", (thinkMs, cause) => {
  const passes = tableOf(PASS, thinkMs).events.filter(({ event }) => event.type === "turn-passed");
  expect(new Set(passes.map(({ by }) => by))).toEqual(new Set([cause]));
});

test("a bot's move that is refused stops the playout", () => {
  expect(() => tableOf({ type: "counter" }, 1000)).toThrow("not one of your choices");
});

test("the record's events fold to its state", () => {
  const options = promotion.options.parse({});
  const styles = ["cooperative", "cutthroat", "reciprocating", "random"];
  const { events, state } = playOut(promotion, {
    number: 1,
    options,
    styles,
    random: seededRandom(1),
  });
  const initial = promotion.initial(4, options);
  expect(events.reduce((before, { event }) => promotion.evolve(before, event), initial)).toEqual(
    state,
  );
});
