// The whole truth of a table, secrets too.

import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Outcome } from "./events";
import type { Options } from "./options";
import {
  byCompany,
  type Ballot,
  type Books,
  type Company,
  type Identity,
  type Play,
} from "./pieces";
import { setupFor, type Setup } from "./setup";

/** In all but the first and last, the table waits for the seats in `waiting`. */
export type Phase = "unbegun" | "picking" | "briefing" | "acting" | "voting" | "over";

export interface Vote {
  ballots: Ballot[];
  /** Who sits out the next round. */
  benched: Seat[];
}

/** A round whose books have been opened. */
export interface Round {
  /** Who sat it out. */
  benched: Seat[];
  /** One per seat; null for the benched. */
  plays: (Play | null)[];
  books: Record<Company, Books>;
  /** The vote that followed, once its ballots are shown. */
  vote: Vote | null;
}

export interface State {
  options: Options;
  setup: Setup;
  seats: Seat[];
  phase: Phase;
  waiting: Seat[];
  /** Each company's members as all know them, in the order of joining. Empty in a blind deal. */
  members: Record<Company, Seat[]>;
  /** One per seat, once dealt. */
  identities: Identity[];
  /** One per seat: its audits of each company that found nothing, since the last catch there. */
  strikes: Record<Company, number>[];
  round: number;
  benched: Seat[];
  /** One per seat: its card, while still face down. */
  sealedPlays: (Play | null)[];
  sealedBallots: Ballot[];
  rounds: Round[];
  /** The round that the instructor has called as the last. */
  lastRound: number | null;
  outcome: Outcome | null;
}

export function initialState(seatCount: number, options: Options): State {
  const seats = seatsUpTo(seatCount);
  return {
    options,
    setup: setupFor(seatCount, options),
    seats,
    phase: "unbegun",
    waiting: [],
    members: byCompany(() => []),
    identities: [],
    strikes: seats.map(() => byCompany(() => 0)),
    round: 1,
    benched: [],
    sealedPlays: seats.map(() => null),
    sealedBallots: [],
    rounds: [],
    lastRound: null,
    outcome: null,
  };
}

export function identityOf(state: State, seat: Seat): Identity {
  return atSeat(state.identities, seat);
}

export function auditors(state: State): Seat[] {
  return state.seats.filter((seat) => state.identities[seat - 1]?.job === "auditor");
}

/** Hippies are among them. */
export function accountantsOf(state: State, company: Company): Seat[] {
  return state.seats.filter((seat) => {
    const identity = identityOf(state, seat);
    return identity.company === company && identity.job !== "auditor";
  });
}

/** The company that the whole table knows a seat to be in. */
export function openCompanyOf({ members, setup }: State, seat: Seat): Company | null {
  if (setup.companies.length === 1) return "a";
  return setup.companies.find((company) => members[company].includes(seat)) ?? null;
}

/** The round whose books open next: a vote is held for the sake of the round after it. */
export function roundInHand({ phase, round }: State): number {
  return phase === "voting" ? round + 1 : round;
}

export function finalRound({ lastRound, setup }: State): number {
  return lastRound ?? setup.roundLimit;
}
