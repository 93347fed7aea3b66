import { expect, test } from "vitest";
import { z } from "zod";
import { planFor } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { defineGame } from "@/lib/engine/define-game";
import type { GameTypes } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { DONE } from "@/lib/engine/result";

interface Buzzer extends GameTypes {
  state: { first: number | null };
  event: { type: "buzzed"; seat: number };
}

const buzzingAfter = (thinkMs: number) => ({
  plan: () => null,
  unasked: () => ({ move: { type: "act", act: "buzz" } as const, thinkMs }),
});

/** Nobody is ever asked anything, and the first to act wins. */
const buzzer = defineGame<Buzzer>({
  about: { id: "buzzer", title: "", credit: "", teaches: "", minutes: 1, roles: ["a", "b"] },
  initial: () => ({ first: null }),
  evolve: (_, { seat }) => ({ first: seat }),
  begin: () => undefined,
  prompts: () => [],
  answer: () => undefined,
  acts: z.literal("buzz"),
  act: ({ emit }, seat) => (emit({ type: "buzzed", seat }), DONE),
  outcome: ({ first }) => (first ? { ending: "buzzed", winners: [first] } : null),
  view: () => null,
  bots: { slow: buzzingAfter(900), quick: buzzingAfter(100) },
});

test("a bot may act with no prompt open", () => {
  const setting = { number: 1, options: {}, styles: ["slow", "quick"], random: seededRandom(1) };
  expect(playOut(buzzer, setting).state).toEqual({ first: 2 });
});

test("a stand-in never acts unasked", () => {
  const witnessed = { state: { first: null }, histories: [[], []], standIns: [1] };
  const plans = [1, 2].map((seat) => planFor(buzzer, witnessed, seat, "quick", seededRandom(1)));
  expect(plans.map((plan) => plan !== null)).toEqual([false, true]);
});
