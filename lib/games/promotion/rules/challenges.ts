// The Challenge window, and the second one that a Challenge opens on itself.

import type { Seat } from "@/lib/engine/seat";
import { PASS, type Choice } from "../moves";
import { possibleWinners } from "../outcomes";
import { ableToReact, currentPlay, currentQuestion, playerAt, type State } from "../state";
import type { Step } from "../types";
import { draw } from "./draw";
import { answersOf, type QuestionRule } from "./question";
import { resolveCard } from "./resolve";

const MOST_CHALLENGES = 2;

export function openWindow(step: Step): void {
  const { state } = step;
  const { actor, challengers } = currentPlay(state);
  const able =
    challengers.length < MOST_CHALLENGES ? ableToReact(state, challengers[0] ?? actor) : [];
  if (able.length === 0) return endChallenges(step);
  const called = able.filter((seat) => concerns(state, seat));
  step.emit({ type: "question-asked", kind: "challenge", seats: able, called });
}

/**
 * A play names its own player too, who may want to answer a Challenge to it. Hidden counts are left
 * out, or the length of the window would give them away.
 */
function concerns(state: State, seat: Seat): boolean {
  const play = currentPlay(state);
  if (seat === play.actor || seat === play.target || seat === play.partner) return true;
  const shown = state.players.map((player) => (player.hidden ? null : player));
  return possibleWinners(play, state.cards, shown, state.options.goal).length > 0;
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
