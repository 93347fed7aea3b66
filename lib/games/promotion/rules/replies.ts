// What a target is asked in return: to counter an Escalate, or to hand over a card for an Ask.

import { distinct } from "../deck";
import { PASS } from "../moves";
import { currentPlay, effectInPlay, playerAt } from "../state";
import { draw } from "./draw";
import { answersOf, type QuestionRule } from "./question";
import { payOut, targetOf } from "./stakes";

export const counter: QuestionRule = {
  choices: (state, seat) =>
    playerAt(state, seat).hand.includes(currentPlay(state).card)
      ? [{ type: "counter" }, PASS]
      : [PASS],
  settle(step, question) {
    const { stands, countered } = effectInPlay(step.state, "counterable");
    const [reply] = answersOf(question, "counter");
    if (reply) {
      step.emit({ type: "play-countered", seat: reply.by, card: currentPlay(step.state).card });
      draw(step, reply.by);
    }
    payOut(step, reply ? countered : stands);
  },
};

export const give: QuestionRule = {
  choices: (state, seat) =>
    distinct(playerAt(state, seat).hand).map((card) => ({ type: "give", card })),
  settle(step, question) {
    const from = targetOf(step.state);
    const card =
      answersOf(question, "give")[0]?.card ?? step.random.pick(playerAt(step.state, from).hand);
    step.emit({ type: "card-handed-over", from, to: currentPlay(step.state).actor, card });
  },
};
