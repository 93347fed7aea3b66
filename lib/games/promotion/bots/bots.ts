// Promotion's sensible bots: one way of deciding, and a temperament for each style.

import { mapValues } from "es-toolkit";
import type { Bot, BotMove, Situation } from "@/lib/engine/bots/bot";
import type { Move } from "@/lib/engine/decide";
import type { Prompt } from "@/lib/engine/prompt";
import { OFFER_PROMPT, PASS, type Act, type Choice } from "../moves";
import type { Promotion } from "../types";
import { bestChoice } from "./choices";
import { outlookOf } from "./outlook";
import { TEMPERAMENTS, type Temperament } from "./temperament";
import { acceptsOffer, counterOffer, offerToMake } from "./trading";
import type { Cards } from "../scenario";

/** By the kind of prompt alone, so that a wait says nothing of a hand. */
const THINK_MS: Record<string, [number, number]> = {
  turn: [2500, 5500],
  challenge: [900, 2400],
  [OFFER_PROMPT]: [2000, 4500],
};
const USUAL_THINK_MS: [number, number] = [1500, 3500];
const WAIT_FOR_ANSWER_MS = 12_000;

export const bots = (cards: Cards): Record<string, Bot<Promotion>> =>
  mapValues(TEMPERAMENTS, (temperament) => bot(temperament, cards));

const bot = (temperament: Temperament, cards: Cards): Bot<Promotion> => ({
  plan: (situation) => plan(situation, temperament, cards),
  ally: {
    ...temperament.leaning,
    regard: (situation) =>
      outlookOf(situation, temperament, cards).colleagues.map(({ regard }) => regard),
  },
});

function plan(
  situation: Situation<Promotion>,
  temperament: Temperament,
  cards: Cards,
): BotMove<Promotion> | null {
  const { seat, view, prompts, standIn, random } = situation;
  const prompt = prompts.find(({ kind }) => kind === OFFER_PROMPT) ?? prompts[0];
  // It has answered already, and does not change its mind.
  if (!prompt || (prompt.optional && view.question?.answer)) return null;

  const unanswered = prompt.kind === "turn" && view.offers.find(({ from }) => from === seat);
  if (unanswered && !standIn) {
    const move = acting({ type: "withdraw", offer: unanswered.id });
    return { move, thinkMs: WAIT_FOR_ANSWER_MS, patient: true };
  }
  const thinkMs = random.int(...(THINK_MS[prompt.kind] ?? USUAL_THINK_MS));
  const move = moveFor(situation, prompt, temperament, cards);
  return move && { move, thinkMs };
}

function moveFor(
  situation: Situation<Promotion>,
  prompt: Prompt<Choice>,
  temperament: Temperament,
  cards: Cards,
): Move<Promotion> | null {
  const { view, standIn, random } = situation;
  const answering = (choice: Choice): Move<Promotion> => ({
    type: "answer",
    prompt: prompt.id,
    choice,
  });
  // A bot has no use for holding a window, or for trading on after its play.
  const choices = prompt.choices.filter(
    (choice) => choice.type !== "hold" && !(choice.type === "play" && choice.keepOpen),
  );
  const offer = view.offers.find(({ id }) => id === prompt.id);
  if (choices.length === 1 && choices[0] && !prompt.optional && !offer)
    return answering(choices[0]);

  if (offer && standIn) return answering(PASS);

  const outlook = outlookOf(situation, temperament, cards);
  if (offer) {
    const accept = choices.find(({ type }) => type === "accept");
    if (accept && acceptsOffer(outlook, offer)) return answering(accept);
    const counter = counterOffer(situation, outlook, offer);
    return counter ? acting(counter) : answering(PASS);
  }
  if (prompt.kind === "turn" && !standIn && random.chance(temperament.sociability)) {
    const act = offerToMake(situation, outlook, temperament);
    if (act) return acting(act);
  }
  // A standing pass left by a person makes a window optional, and saying nothing is then its no.
  const choice = bestChoice(situation, outlook, prompt.optional ? [...choices, PASS] : choices);
  return prompt.optional && choice.type === "pass" ? null : answering(choice);
}

const acting = (act: Act): Move<Promotion> => ({ type: "act", act });
