// Promotion's sensible bots: one way of deciding, and a temperament for each style.

import { mapValues } from "es-toolkit";
import type { Bot, BotMove } from "@/lib/engine/bots/bot";
import type { Move } from "@/lib/engine/decide";
import type { Prompt } from "@/lib/engine/prompt";
import type { Offer } from "../events";
import { OFFER_PROMPT, PASS, type Act, type Choice, type OfferAct } from "../moves";
import type { Said } from "../wording/remarks";
import type { Cards } from "../scenario";
import type { Promotion } from "../types";
import { acceptsOffer, counterOffer, isGift } from "./answering";
import { bestChoice } from "./choices";
import { groundsAgainst } from "./grounds";
import { outlookOf } from "./outlook";
import { lobbyingOffer, offerToMake } from "./proposing";
import { offersThisTurn, type Now } from "./recall";
import { speechFor } from "./speaking";
import { TEMPERAMENTS, type Temperament } from "./temperament";

/** By the kind of prompt alone, so that a wait says nothing of a hand. */
const THINK_MS: Record<string, [number, number]> = {
  turn: [2500, 5500],
  challenge: [900, 2400],
  [OFFER_PROMPT]: [2000, 4500],
};
const USUAL_THINK_MS: [number, number] = [1500, 3500];
/** Shorter than any window or turn, so that what it speaks of has not gone by. */
const UNASKED_MS: [number, number] = [1000, 1800];
const WAIT_FOR_ANSWER_MS = 12_000;
/** How long it holds its ballot once a word is asked for, and again after each thing that it hears. */
const HOLD_BALLOT_MS = [15_000, 8000, 8000];
const HOLD_FOR_OWN_OFFER_MS = 8000;
/** After so many offers in a turn the table's question comes first, or they would run out its time. */
const OFFERS_BEFORE_QUESTION = 2;

export const bots = (cards: Cards): Record<string, Bot<Promotion>> =>
  mapValues(TEMPERAMENTS, (temperament) => bot(temperament, cards));

const bot = (temperament: Temperament, cards: Cards): Bot<Promotion> => ({
  plan: (now) => plan(now, temperament, cards),
  unasked: (now) => unasked(now, temperament, cards),
  ally: {
    ...temperament.leaning,
    regard: (now) => outlookOf(now, temperament, cards).colleagues.map(({ regard }) => regard),
  },
});

function plan(now: Now, temperament: Temperament, cards: Cards): BotMove<Promotion> | null {
  const { seat, view, standIn, random } = now;
  const prompt = mostPressing(now);
  if (!prompt) return null;

  if (prompt.kind === "turn" && !standIn) {
    const unanswered = view.offers.find(
      ({ id, from }) => from === seat && offersThisTurn(now).some((made) => made.id === id),
    );
    if (unanswered) {
      const move = acting({ type: "withdraw", offer: unanswered.id });
      return { move, thinkMs: WAIT_FOR_ANSWER_MS, patient: true };
    }
  }
  const thinkMs = random.int(...(THINK_MS[prompt.kind] ?? USUAL_THINK_MS));
  const offer = view.offers.find(({ id }) => id === prompt.id);
  if (offer) return { move: answerOffer(now, prompt, offer, temperament, cards), thinkMs };
  const move = answerQuestion(now, prompt, temperament, cards);
  const heldMs = prompt.kind === "vote" && !standIn ? ballotHeldMs(now) : undefined;
  return heldMs ? { move, thinkMs: heldMs, patient: true } : { move, thinkMs };
}

/** It does not change its mind, or go back to an offer that it has countered. */
function mostPressing(now: Now): Prompt<Choice> | undefined {
  const owed = now.prompts.filter(({ optional }) => !optional);
  const offer = owed.find(({ kind }) => kind === OFFER_PROMPT);
  const question = owed.find(({ kind }) => kind !== OFFER_PROMPT);
  if (!offer || !question) return offer ?? question;
  if (question.kind === "turn") return offer;
  const heard = offersThisTurn(now).filter(({ to }) => to === now.seat).length;
  return question.kind === "challenge" || heard > OFFERS_BEFORE_QUESTION ? question : offer;
}

/** A bot would otherwise have voted before a person could make it an offer, or answer its own. */
function ballotHeldMs({ seat, view, history }: Now): number | undefined {
  const latest = history.at(-1);
  if (latest?.type === "offered" && latest.offer.from === seat) return HOLD_FOR_OWN_OFFER_MS;
  if (!view.play?.lobbied) return undefined;
  return HOLD_BALLOT_MS[
    history.length - 1 - history.findLastIndex(({ type }) => type === "lobbied")
  ];
}

function answerOffer(
  now: Now,
  prompt: Prompt<Choice>,
  offer: Offer,
  temperament: Temperament,
  cards: Cards,
): Move<Promotion> {
  if (now.standIn) return saying(answering(prompt, PASS), { point: "standing-in" }, temperament);
  const outlook = outlookOf(now, temperament, cards);
  const accept = prompt.choices.find(({ type }) => type === "accept");
  if (accept && acceptsOffer(now, outlook, offer)) {
    const point = isGift(offer) ? "thanks-gift" : "agreed";
    return saying(answering(prompt, accept), { point }, temperament);
  }
  const counter = isGift(offer) ? null : counterOffer(now, outlook, offer);
  return counter
    ? saying(acting(counter), { point: "counter" }, temperament)
    : saying(answering(prompt, PASS), groundsAgainst(now, offer, cards), temperament);
}

function answerQuestion(
  now: Now,
  prompt: Prompt<Choice>,
  temperament: Temperament,
  cards: Cards,
): Move<Promotion> {
  // A bot has no use for holding a window, or for trading on after its play.
  const choices = prompt.choices.filter(
    (choice) => choice.type !== "hold" && !(choice.type === "play" && choice.keepOpen),
  );
  if (choices.length === 1 && choices[0]) return answering(prompt, choices[0]);

  const outlook = outlookOf(now, temperament, cards);
  if (prompt.kind === "turn" && !now.standIn && now.random.chance(temperament.sociability)) {
    const offer = offerToMake(now, outlook, temperament);
    if (offer) return saying(acting(offer), pitchFor(offer), temperament);
  }
  return answering(prompt, bestChoice(now, outlook, choices));
}

function pitchFor({ take, promise }: OfferAct): Said {
  if (promise) return { point: "pact" };
  return { point: take.length > 0 ? "swap" : "gift" };
}

function unasked(now: Now, temperament: Temperament, cards: Cards): BotMove<Promotion> | null {
  const move = speech(now, temperament, cards) ?? lobbying(now, temperament, cards);
  return move && { move, thinkMs: now.random.int(...UNASKED_MS) };
}

function speech(now: Now, temperament: Temperament, cards: Cards): Move<Promotion> | null {
  const found = speechFor(now, cards);
  return found && saying(acting({ type: "speak", to: found.to }), found.said, temperament);
}

/** It asks just after it has played, so that its offer arrives before the vote opens. */
function lobbying(now: Now, temperament: Temperament, cards: Cards): Move<Promotion> | null {
  const latest = now.history.at(-1);
  if (latest?.type !== "played" || latest.play.actor !== now.seat) return null;
  const { card } = latest.play;
  if (cards[card].effect.type !== "table-vote" || !now.random.chance(temperament.sociability))
    return null;
  const offer = lobbyingOffer(now, outlookOf(now, temperament, cards));
  return offer && saying(acting(offer), { point: "wants-vote", card }, temperament);
}

const acting = (act: Act): Move<Promotion> => ({ type: "act", act });

const answering = ({ id }: Prompt<Choice>, choice: Choice): Move<Promotion> => ({
  type: "answer",
  prompt: id,
  choice,
});

const saying = (move: Move<Promotion>, said: Said, { voice }: Temperament): Move<Promotion> => ({
  ...move,
  remark: { ...said, voice },
});
