import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Card, Role } from "./cards";
import type { Gift, Outcome, PickedBy, Verdict } from "./events";
import type { Job } from "./jobs";
import type { Options } from "./options";
import type { Pointer } from "./pointers";

/** `reveal` shows the pile, and `verdict` what it means for the scapegoat. */
export type Phase = "briefing" | "whisper" | "point" | "reveal" | "verdict" | "tie" | "over";

/** A `candidate` has not been the scapegoat. */
export type PlayerStatus = "candidate" | "safe" | "demoted";

export interface Player {
  ready: boolean;
  hand: Card[];
  standing: PlayerStatus;
  points: number;
  jobOffers: Job[];
  job: Job | null;
}

export interface Whisper {
  seat: Seat;
  card: Card;
}

export interface Round {
  number: number;
  /** Those who whisper also point. */
  whisperers: Seat[];
  candidates: Seat[];
  whispers: Whisper[];
  pointers: Pointer[];
  majority: Seat | null;
  /** How often the majority has changed, so that each one gets a countdown of its own. */
  majorityChanges: number;
  scapegoat: { seat: Seat; how: PickedBy } | null;
  pile: Card[] | null;
  verdict: Verdict | null;
}

/** A tie between managers, which the demoted players break by giving points. */
export interface Tie {
  tied: Seat[];
  givers: Seat[];
  gifts: Gift[];
}

export interface State {
  options: Options;
  phase: Phase;
  /** Null before the deal. */
  gossip: Seat | null;
  players: Player[];
  /** The last is the round in progress. */
  rounds: Round[];
  tie: Tie | null;
  lastRound: boolean;
  outcome: Outcome | null;
}

export function initialState(seatCount: number, options: Options): State {
  return {
    options,
    phase: "briefing",
    gossip: null,
    players: seatsUpTo(seatCount).map(() => ({
      ready: false,
      hand: [],
      standing: "candidate",
      points: 0,
      jobOffers: [],
      job: null,
    })),
    rounds: [],
    tie: null,
    lastRound: false,
    outcome: null,
  };
}

export const allSeats = (state: State): Seat[] => seatsUpTo(state.players.length);
export const playerAt = (state: State, seat: Seat): Player => atSeat(state.players, seat);
export const roundOf = (state: State): number => Math.max(1, state.rounds.length);

export function roleOf(state: State, seat: Seat): Role {
  return seat === state.gossip ? "gossip" : "manager";
}

export function seatsThatAre(state: State, ...standings: PlayerStatus[]): Seat[] {
  return allSeats(state).filter((seat) => standings.includes(playerAt(state, seat).standing));
}

export function whisperOf({ whispers }: Round, seat: Seat | null): Card | null {
  return whispers.find((whisper) => whisper.seat === seat)?.card ?? null;
}

export function currentRound(state: State): Round {
  const round = state.rounds.at(-1);
  if (!round) throw new Error("No round has begun.");
  return round;
}

export function currentTie(state: State): Tie {
  if (!state.tie) throw new Error("There is no tie to break.");
  return state.tie;
}
