// How every question is put, answered and closed. What each one means is in its own rule.

import type { Prompt } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import { OFFER_PROMPT, type Choice, type QuestionKind } from "../moves";
import { currentQuestion, type State } from "../state";
import type { Step } from "../types";
import { challenge } from "./challenges";
import { join, partner, pick } from "./joins";
import { answerOffer, endOvertakenOffers, offerPrompts } from "./offers";
import { discard, turn } from "./plays";
import { rulingsOn } from "./promises";
import { isWindow, type QuestionRule } from "./question";
import { counter, give } from "./replies";
import { idOf, quietIdOf } from "./timers";
import { advance, trading } from "./turns";
import { disclose, perform, vote } from "./votes";

const RULES: Record<QuestionKind, QuestionRule> = {
  discard,
  turn,
  challenge,
  perform,
  disclose,
  vote,
  join,
  pick,
  partner,
  counter,
  give,
  trading,
};

export function prompts(state: State, seat: Seat): Prompt<Choice>[] {
  const { question } = state;
  if (!question) return [];
  const offers = offerPrompts(state, seat);
  const optional = !question.waiting.includes(seat);
  if (optional && !(question.kind === "challenge" && question.asked.includes(seat))) return offers;
  const choices = RULES[question.kind].choices(state, seat);
  if (choices.length === 0) return offers;
  const prompt: Prompt<Choice> = {
    id: idOf(question),
    seat,
    kind: question.kind,
    choices,
    optional,
  };
  if (question.kind === "challenge") prompt.ignorable = true;
  return [prompt, ...offers];
}

export function answer(step: Step, { id, kind, seat }: Prompt<Choice>, choice: Choice): void {
  if (kind === OFFER_PROMPT) answerOffer(step, id, choice);
  else if (choice.type === "hold") step.emit({ type: "window-held", seat });
  else {
    step.emit({ type: "question-answered", seat, choice });
    const question = currentQuestion(step.state);
    const complete = question.waiting.length === 0 && !isWindow(question.kind);
    // The first Challenge to arrive counts, and nobody else's is spent.
    if (complete || choice.type === "challenge") close(step);
    else endOvertakenOffers(step);
  }
}

export function expire(step: Step, timer: string): void {
  const isQuietTimer = timer === quietIdOf(currentQuestion(step.state));
  if (isQuietTimer) step.emit({ type: "window-narrowed" });
  const { waiting } = currentQuestion(step.state);
  if (waiting.length > 0) {
    if (isQuietTimer) return;
    step.emit({ type: "question-timed-out", seats: waiting });
  }
  close(step);
}

function close(step: Step): void {
  const question = currentQuestion(step.state);
  const rulings = rulingsOn(step.state, question);
  step.emit({ type: "question-closed" });
  RULES[question.kind].settle(step, question);
  for (const ruling of rulings) step.emit({ type: "promise-judged", ...ruling });
  endOvertakenOffers(step);
  advance(step);
}
