import type { Seat } from "@/lib/engine/seat";
import { distinct, without, type Card } from "../deck";
import { PASS, type Choice } from "../moves";
import { ableToReact, currentPlay, effectInPlay, playerAt, type State } from "../state";
import type { Step } from "../types";
import { draw } from "./draw";
import { answersOf, ask, type QuestionRule } from "./question";
import { payOut } from "./stakes";

/** A Collaborate pays for a join, and so do any two cards. A pair is in alphabetical order. */
function waysToJoin(state: State, seat: Seat): Choice[] {
  const { hand } = playerAt(state, seat);
  const payments: Card[][] = hand.includes("collaborate") ? [["collaborate"]] : [];
  for (const first of distinct(hand)) {
    for (const second of distinct(without(hand, [first]))) {
      if (first <= second) payments.push([first, second]);
    }
  }
  return [...payments.map((cards): Choice => ({ type: "join", cards })), PASS];
}

function completeJoin(step: Step, seat: Seat, cards: Card[]): void {
  step.emit({ type: "play-joined", seat, cards });
  draw(step, seat, cards.length);
  payOut(step, effectInPlay(step.state, "open-join", "partner-join").joined);
}

export function inviteJoins(step: Step): void {
  const able = ableToReact(step.state, currentPlay(step.state).actor);
  if (able.length > 0) ask(step, "join", able);
  else step.emit({ type: "joins-offered", offers: [] });
}

export const join: QuestionRule = {
  choices: waysToJoin,
  settle(step, question) {
    const offers = answersOf(question, "join").map(({ by, cards }) => ({ seat: by, cards }));
    step.emit({ type: "joins-offered", offers });
    const [first, second] = offers;
    if (second) ask(step, "pick", [currentPlay(step.state).actor]);
    else if (first) completeJoin(step, first.seat, first.cards);
  },
};

export const pick: QuestionRule = {
  choices: (state) => currentPlay(state).joinOffers.map(({ seat }) => ({ type: "pick", seat })),
  settle(step, question) {
    const { joinOffers } = currentPlay(step.state);
    const [picked] = answersOf(question, "pick");
    // This is a house rule. At a timeout an offer is picked at random, since any of them serves the
    // player equally well.
    const offer =
      joinOffers.find(({ seat }) => seat === picked?.seat) ?? step.random.pick(joinOffers);
    completeJoin(step, offer.seat, offer.cards);
  },
};

export const partner: QuestionRule = {
  choices: waysToJoin,
  settle(step, question) {
    const [joined] = answersOf(question, "join");
    if (joined) return completeJoin(step, joined.by, joined.cards);
    for (const seat of question.asked) step.emit({ type: "partner-declined", seat });
    payOut(step, effectInPlay(step.state, "partner-join").declined);
  },
};
