import type { Seat } from "@/lib/engine/seat";
import { fullDeck, HAND_LIMIT, without, type Card } from "../deck";
import type { Ending } from "../events";
import { PASS } from "../moves";
import { EVEN_START } from "../options";
import { compareAtBell, hasWon } from "../standing";
import { allSeats, currentPlay, isExcluded, playerAt, type State } from "../state";
import type { Step } from "../types";
import { draw } from "./draw";
import { lapseOffers } from "./offers";
import { closePromises, endTruces, excuseUnasked } from "./promises";
import { ask, type QuestionRule } from "./question";

const DEALT_AT_RANDOM = 3;

export function begin(step: Step): void {
  const seats = allSeats(step.state);
  const dealtToAll = seats.map((): Card => "collaborate");
  const stock = step.random.shuffle(without(fullDeck(step.state.cards), dealtToAll));
  step.emit({
    type: "game-started",
    first: step.random.pick(seats),
    hands: seats.map((): Card[] => ["collaborate", ...stock.splice(0, DEALT_AT_RANDOM)]),
    counts: seats.map((seat) => step.state.options.starts?.[seat - 1] ?? EVEN_START),
  });
  advance(step);
}

/** Moves the game on until somebody has to be asked something, or it is over. */
export function advance(step: Step): void {
  while (!step.state.question && !step.state.outcome) {
    const { stage, active, turn, turnsEnded } = step.state;
    if (stage === "choosing") {
      const overLimit = playerAt(step.state, active).hand.length > HAND_LIMIT;
      ask(step, overLimit ? "discard" : "turn", [active]);
    } else if (stage === "playing") settlePlay(step);
    else if (turnsEnded < turn) endTurn(step);
    else beginTurn(step);
  }
}

/** Trading on after a play. Its one answer, like its timeout, lets the turn end. */
export const trading: QuestionRule = { choices: () => [PASS], settle: endTurn };

export function callLastRound(step: Step): void {
  if (!step.state.lastRound) step.emit({ type: "last-round-called" });
}

function beginTurn(step: Step): void {
  const { first, turn, players } = step.state;
  const seat = ((first - 1 + turn) % players.length) + 1;
  const skipped = playerAt(step.state, seat).excludedThrough > turn;
  step.emit({ type: "turn-began", seat, skipped });
  if (!skipped) draw(step, seat);
}

function settlePlay(step: Step): void {
  excuseUnasked(step);
  step.emit({ type: "play-settled" });
  const { state } = step;
  const staysOn = currentPlay(state).keepOpen && !isExcluded(state, state.active);
  if (staysOn && promoted(state).length === 0) ask(step, "trading", [state.active]);
}

function endTurn(step: Step): void {
  lapseOffers(step, "due");
  endTruces(step);
  step.emit({ type: "turn-ended" });
  const { state } = step;
  const end = (ending: Ending, winners: Seat[]): void => {
    lapseOffers(step, "all");
    closePromises(step);
    step.emit({ type: "game-ended", ending, winners });
  };
  const winners = promoted(state);
  if (winners.length > 0) end("promotion", winners);
  else if (state.lastRound && state.turn % state.players.length === 0)
    end("bell", aheadAtBell(state));
}

/** Every seat is checked, since Opportunity can carry its recipient over the line. */
export function promoted(state: State): Seat[] {
  return allSeats(state).filter((seat) => hasWon(playerAt(state, seat), state.options.goal));
}

export function aheadAtBell(state: State): Seat[] {
  return allSeats(state).filter((seat) =>
    state.players.every(
      (other) => compareAtBell(playerAt(state, seat), other, state.options.goal) >= 0,
    ),
  );
}
