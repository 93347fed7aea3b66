// How every question is put, timed, answered and closed. What each one means is in its own rule.

import { pacedMs, type Pace } from "@/lib/engine/pace";
import type { Prompt, Timer } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import { OFFER_PROMPT, type Choice, type QuestionKind } from "../moves";
import { currentQuestion, type Question, type State } from "../state";
import type { Step } from "../types";
import { challenge } from "./challenges";
import { join, partner, pick } from "./joins";
import { discard, turn } from "./plays";
import { rulingsOn } from "./promises";
import { isWindow, type QuestionRule } from "./question";
import { counter, give } from "./replies";
import { answerOffer, offerPrompts } from "./trades";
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

const SECONDS = { turn: 90, challenge: 8, other: 20 };
const HOLD_MS = 20_000;
const SHORTEST_WINDOW_MS = 2000;

const idOf = (question: Question): string => `question-${question.number}`;

export function prompts(state: State, seat: Seat): Prompt<Choice>[] {
  const { question } = state;
  if (!question) return [];
  const offers = offerPrompts(state, seat);
  const optional = !question.waiting.includes(seat);
  if (optional && !(question.kind === "challenge" && question.asked.includes(seat))) return offers;
  const choices = RULES[question.kind].choices(state, seat);
  if (choices.length === 0) return offers;
  return [{ id: idOf(question), seat, kind: question.kind, choices, optional }, ...offers];
}

function allowedMs(pace: Pace, { kind, holders }: Question): number | null {
  // A window is timed even with timers off, since nobody can be shown as the one who is late.
  const windowMs = (seconds: number): number => pacedMs(pace, seconds) ?? seconds * 1000;
  if (kind === "challenge") return windowMs(SECONDS.challenge) + holders.length * HOLD_MS;
  if (kind === "join") return windowMs(SECONDS.other);
  return pacedMs(pace, kind === "turn" || kind === "trading" ? SECONDS.turn : SECONDS.other);
}

export function timers(state: State, pace: Pace): Timer[] {
  const { question } = state;
  const ms = question && allowedMs(pace, question);
  if (!question || ms === null) return [];
  const id = idOf(question);
  return [question.waiting.length === 0 ? { id, ms, cutToMs: SHORTEST_WINDOW_MS } : { id, ms }];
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
  }
}

export function expire(step: Step): void {
  const { waiting } = currentQuestion(step.state);
  if (waiting.length > 0) step.emit({ type: "question-timed-out", seats: waiting });
  close(step);
}

function close(step: Step): void {
  const question = currentQuestion(step.state);
  const rulings = rulingsOn(step.state, question);
  step.emit({ type: "question-closed" });
  RULES[question.kind].settle(step, question);
  for (const ruling of rulings) step.emit({ type: "promise-judged", ...ruling });
  advance(step);
}
