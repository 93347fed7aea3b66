// Promotion's sensible bots: one way of deciding, and a temperament for each style.

import type { Bot, Plan, Situation } from "@/lib/engine/bot";
import type { Prompt } from "@/lib/engine/prompt";
import { OFFER_PROMPT, PASS, type Choice } from "../moves";
import type { Promotion } from "../types";
import { worthOfChoice } from "./choices";
import { bestOf } from "./judge";
import { outlookOf } from "./outlook";
import { TEMPERAMENTS, type Temperament } from "./temperament";
import { acceptsOffer, offerToMake } from "./trading";

/** By the kind of prompt alone, so that a wait says nothing of a hand. */
const THINK_MS: Record<string, [number, number]> = {
  turn: [2500, 5500],
  challenge: [900, 2400],
  [OFFER_PROMPT]: [2000, 4500],
};
const USUAL_THINK_MS: [number, number] = [1500, 3500];
const WAIT_FOR_ANSWER_MS = 12_000;
/** How far a whim can move the worth of a choice, so that close calls go either way. */
const WHIM = 0.1;

export const bots: Record<string, Bot<Promotion>> = Object.fromEntries(
  Object.entries(TEMPERAMENTS).map(([style, temperament]) => [
    style,
    { plan: (situation: Situation<Promotion>) => plan(situation, temperament) },
  ]),
);

function plan(situation: Situation<Promotion>, temperament: Temperament): Plan<Promotion> | null {
  const { seat, view, prompts, random } = situation;
  const prompt = prompts.find(({ kind }) => kind === OFFER_PROMPT) ?? prompts[0];
  // It has answered already, and does not change its mind.
  if (!prompt || (prompt.optional && view.question?.answer)) return null;
  const thinkMs = random.int(...(THINK_MS[prompt.kind] ?? USUAL_THINK_MS));

  if (prompt.kind === "turn") {
    const waiting = view.offers.find(({ from }) => from === seat);
    if (waiting) {
      const act = { type: "withdraw", offer: waiting.id } as const;
      return { move: { type: "act", act }, thinkMs: WAIT_FOR_ANSWER_MS };
    }
    const act =
      random.chance(temperament.sociability) &&
      offerToMake(situation, outlookOf(situation, temperament));
    if (act) return { move: { type: "act", act }, thinkMs };
  }
  const choice = choose(situation, prompt, temperament);
  if (prompt.optional && choice.type === "pass") return null;
  return { move: { type: "answer", prompt: prompt.id, choice }, thinkMs };
}

function choose(
  situation: Situation<Promotion>,
  prompt: Prompt<Choice>,
  temperament: Temperament,
): Choice {
  const { view, random } = situation;
  // A bot has no use for holding a window, or for trading on after its play.
  const choices = prompt.choices.filter(
    (choice) => choice.type !== "hold" && !(choice.type === "play" && choice.keepOpen),
  );
  if (choices.length === 1 && !prompt.optional) return random.pick(choices);

  const outlook = outlookOf(situation, temperament);
  const offer = view.offers.find(({ id }) => id === prompt.id);
  if (offer) return acceptsOffer(outlook, offer) ? { type: "accept" } : PASS;

  // One whim a card or kind of answer: with one a choice, having many would pass for merit.
  const whims = new Map<string, number>();
  const whimFor = (choice: Choice): number => {
    const key = "card" in choice ? choice.card : "vote" in choice ? choice.vote : choice.type;
    if (!whims.has(key)) whims.set(key, (WHIM * random.int(-100, 100)) / 100);
    return whims.get(key) ?? 0;
  };
  const best = bestOf(
    random.shuffle(prompt.optional ? [...choices, PASS] : choices),
    (choice) => worthOfChoice(outlook, view.play, choice) + whimFor(choice),
  );
  return best?.item ?? PASS;
}
