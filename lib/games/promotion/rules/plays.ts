// The active player's own questions: what to discard, and what to play.

import type { Seat } from "@/lib/engine/seat";
import { needsTarget } from "../card";
import { distinct, type Card } from "../deck";
import { PASS, type Choice } from "../moves";
import { ableToReact, allSeats, playerAt, type State } from "../state";
import { openWindow } from "./challenges";
import { answersOf, type QuestionRule } from "./question";

interface Aim {
  target: Seat | null;
  partner: Seat | null;
}

function aimsOf(state: State, actor: Seat, card: Card): Aim[] {
  const { type } = state.cards[card].effect;
  if (type === "block") return [];
  if (!needsTarget(state.cards[card])) return [{ target: null, partner: null }];

  const targets = allSeats(state).filter(
    (seat) => seat !== actor && (type !== "hand-over" || playerAt(state, seat).hand.length > 0),
  );
  if (type !== "partner-join") return targets.map((target) => ({ target, partner: null }));
  return ableToReact(state, actor).flatMap((partner) =>
    targets.filter((target) => target !== partner).map((target) => ({ target, partner })),
  );
}

export const discard: QuestionRule = {
  choices: (state, seat) =>
    distinct(playerAt(state, seat).hand).map((card) => ({ type: "discard", card })),
  settle(step, question) {
    const seat = step.state.active;
    const card =
      answersOf(question, "discard")[0]?.card ?? step.random.pick(playerAt(step.state, seat).hand);
    step.emit({ type: "card-discarded", seat, card });
  },
};

export const turn: QuestionRule = {
  choices(state, seat) {
    const choices: Choice[] = [];
    for (const card of distinct(playerAt(state, seat).hand)) {
      for (const { target, partner } of aimsOf(state, seat, card)) {
        choices.push(
          { type: "play", card, target, partner, keepOpen: false },
          { type: "play", card, target, partner, keepOpen: true },
        );
      }
    }
    return [...choices, PASS];
  },
  settle(step, question) {
    const seat = step.state.active;
    const [play] = answersOf(question, "play");
    if (!play) {
      const timedOut = question.answers.length === 0;
      return step.emit({ type: "turn-passed", seat, ...(timedOut && { timedOut }) });
    }
    const { card, target, partner, keepOpen } = play;
    step.emit({ type: "card-played", seat, card, target, partner, keepOpen });
    openWindow(step);
  },
};
