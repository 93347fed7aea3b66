// What one viewer may know of the table, built field by field.

import { isPrivy, type Seat, type Viewer } from "@/lib/engine/seat";
import type { Card, Role } from "./cards";
import { waitingFor } from "./rules/asking";
import { allSeats, playerAt, roleOf, type Round, type Player, type State } from "./state";

export interface SeatView extends Pick<Player, "standing" | "points" | "job"> {
  seat: Seat;
  /** Null while it is a secret from this viewer. Being the scapegoat gives it away. */
  role: Role | null;
  /** Null for all but the seat itself and the instructor, until the end. */
  hand: Card[] | null;
}

/** Its whispers are only those that this viewer may know: one's own, until the end. */
export type RoundView = Omit<Round, "majorityChanges">;

export interface View extends Pick<State, "options" | "phase" | "tie" | "lastRound" | "outcome"> {
  waiting: Seat[];
  seats: SeatView[];
  /** The last is the round in progress. */
  rounds: RoundView[];
}

export function view(state: State, viewer: Viewer): View {
  const knows = (seat: Seat): boolean => state.outcome !== null || isPrivy(viewer, seat);
  return {
    options: state.options,
    phase: state.phase,
    waiting: waitingFor(state),
    seats: allSeats(state).map((seat) => seatView(state, seat, knows(seat))),
    rounds: state.rounds.map((round) => roundView(round, knows)),
    tie: state.tie,
    lastRound: state.lastRound,
    outcome: state.outcome,
  };
}

function seatView(state: State, seat: Seat, known: boolean): SeatView {
  const { standing, points, job, hand } = playerAt(state, seat);
  const unmasked = standing !== "candidate" || state.tie !== null;
  const role = state.gossip !== null && (known || unmasked) ? roleOf(state, seat) : null;
  return { seat, standing, points, job, role, hand: known ? hand : null };
}

function roundView(round: Round, knows: (seat: Seat) => boolean): RoundView {
  return {
    number: round.number,
    whisperers: round.whisperers,
    candidates: round.candidates,
    whispers: round.whispers.filter(({ seat }) => knows(seat)),
    pointers: round.pointers,
    majority: round.majority,
    scapegoat: round.scapegoat,
    pile: round.pile,
    verdict: round.verdict,
  };
}
