// The Challenge window, and the second one that a Challenge opens on itself.

import type { Seat } from "@/lib/engine/seat";
import { PASS, type Choice } from "../moves";
import { ableToReact, currentPlay, currentQuestion, playerAt, type State } from "../state";
import type { Step } from "../types";
import { draw } from "./draw";
import { answersOf, ask, type QuestionRule } from "./question";
import { resolveCard } from "./resolve";

const MOST_CHALLENGES = 2;

export function openWindow(step: Step): void {
  const { state } = step;
  const { actor, challengers } = currentPlay(state);
  const able =
    challengers.length < MOST_CHALLENGES ? ableToReact(state, challengers[0] ?? actor) : [];
  const passing = able.filter((seat) => passesByHabit(state, seat));
  if (able.length === 0) endChallenges(step);
  else ask(step, "challenge", able, passing);
}

/** A play names its own player too, who may want to answer a Challenge to it. */
function passesByHabit(state: State, seat: Seat): boolean {
  const { standingPass } = playerAt(state, seat);
  const { actor, target, partner } = currentPlay(state);
  const named = seat === actor || seat === target || seat === partner;
  return standingPass === "always" || (standingPass === "unless-named" && !named);
}

/** One Challenge blocks the card, costs and all; a second one reinstates it. */
function endChallenges(step: Step): void {
  if (currentPlay(step.state).challengers.length !== 1) resolveCard(step);
}

export const challenge: QuestionRule = {
  // A seat that has passed may still change its mind: that is what holding a window is for.
  choices(state, seat) {
    const { waiting, holders } = currentQuestion(state);
    const choices: Choice[] = [];
    if (playerAt(state, seat).hand.includes("challenge")) choices.push({ type: "challenge" });
    if (!holders.includes(seat)) choices.push({ type: "hold" });
    if (waiting.includes(seat)) choices.push(PASS);
    return choices;
  },
  settle(step, question) {
    const [first] = answersOf(question, "challenge");
    if (!first) return endChallenges(step);
    step.emit({ type: "play-challenged", seat: first.by });
    if (first.by !== currentPlay(step.state).actor) draw(step, first.by);
    openWindow(step);
  },
};
