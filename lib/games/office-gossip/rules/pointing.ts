// Picking the scapegoat, by an open show of hands.

import type { Seat } from "@/lib/engine/seat";
import type { PickedBy } from "../events";
import { majorityOf, mostPointedAt, pointingAt, targetOf } from "../pointers";
import { currentRound, type State } from "../state";
import type { Step } from "../types";

export function openPointing(step: Step): void {
  const [candidate, rival] = currentRound(step.state).candidates;
  if (candidate !== undefined && rival === undefined) pick(step, candidate, "default");
  else step.emit({ type: "pointing-opened" });
}

export function yetToPoint(state: State): Seat[] {
  const { whisperers, pointers } = currentRound(state);
  return whisperers.filter((seat) => targetOf(pointers, seat) === null);
}

/** Every hand is up, and there is no majority. */
export function isSplit(state: State): boolean {
  return yetToPoint(state).length === 0 && currentRound(state).majority === null;
}

export function point(step: Step, seat: Seat, at: Seat | null): void {
  step.emit({ type: "seat-pointed", seat, at });
  const { pointers, whisperers, candidates, majority } = currentRound(step.state);
  const needed = majorityOf(whisperers.length);
  const on = candidates.find((each) => pointingAt(pointers, each).length >= needed) ?? null;
  if (on !== majority) step.emit({ type: "majority-changed", on });
}

/** When a majority has held, or time has run out. */
export function closePointing(step: Step): void {
  const { pointers, candidates, majority } = currentRound(step.state);
  const leaders = pointers.length > 0 ? mostPointedAt(pointers) : candidates;
  if (majority !== null) pick(step, majority, "majority");
  else pick(step, step.random.pick(leaders), leaders.length === 1 ? "plurality" : "lot");
}

function pick(step: Step, seat: Seat, how: PickedBy): void {
  step.emit({ type: "scapegoat-picked", seat, how });
  const cards = currentRound(step.state).whispers.map(({ card }) => card);
  step.emit({ type: "pile-shown", cards: step.random.shuffle(cards) });
}
