// From the deal to a pile of face-down cards.

import type { Seat } from "@/lib/engine/seat";
import { deckFor, type Card } from "../cards";
import { allSeats, currentRound, playerAt, seatsThatAre, whisperOf, type State } from "../state";
import type { Step } from "../types";
import { openPointing } from "./pointing";

export function deal(step: Step): void {
  const seats = allSeats(step.state);
  const gossip = step.random.pick(seats);
  const hands = seats.map((seat) => deckFor(seat === gossip ? "gossip" : "manager", seats.length));
  step.emit({ type: "roles-dealt", gossip, hands });
}

export function yetToRead(state: State): Seat[] {
  return allSeats(state).filter((seat) => !playerAt(state, seat).ready);
}

export function ready(step: Step, seat: Seat): void {
  step.emit({ type: "seat-readied", seat });
  if (yetToRead(step.state).length === 0) beginRound(step);
}

export function beginRound(step: Step): void {
  step.emit({
    type: "round-began",
    whisperers: seatsThatAre(step.state, "candidate", "safe"),
    candidates: seatsThatAre(step.state, "candidate"),
  });
}

export function yetToWhisper(state: State): Seat[] {
  const round = currentRound(state);
  return round.whisperers.filter((seat) => whisperOf(round, seat) === null);
}

export function whisper(step: Step, seat: Seat, card: Card): void {
  step.emit({ type: "card-whispered", seat, card });
  if (yetToWhisper(step.state).length === 0) openPointing(step);
}

/** A fixed card would tell the table something about an absent player, so it is a random one. */
export function whisperForTheLate(step: Step): void {
  const seats = yetToWhisper(step.state);
  step.emit({ type: "whispers-timed-out", seats });
  for (const seat of seats) whisper(step, seat, step.random.pick(playerAt(step.state, seat).hand));
}
