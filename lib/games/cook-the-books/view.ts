// What one viewer may know of the table, built field by field. Every secret is in a dossier. The
// rest is the same for all viewers, so a screen can show it freely.

import { atSeat, isPrivy, type Seat, type Viewer } from "@/lib/engine/seat";
import { scoresAfter, type Company, type Identity, type Play, type Score } from "./pieces";
import { auditors, finalRound, identityOf, openCompanyOf, type Round, type State } from "./state";

export interface SeatView {
  seat: Seat;
  /** Null until the seat has picked one, and at a table of 3. */
  company: Company | null;
  hippie: boolean;
}

export type RoundView = Omit<Round, "plays">;

/** One seat's secrets. */
export interface Dossier extends Identity {
  seat: Seat;
  /** For an auditor: the other one, if there is one. */
  fellowAuditor: Seat | null;
  strikes: Record<Company, number>;
  /** One for each round whose books are open; null when benched. */
  plays: (Play | null)[];
  sealedPlay: Play | null;
  sealedVote: Seat | null;
}

type PublicState = Pick<
  State,
  "options" | "setup" | "phase" | "round" | "waiting" | "benched" | "outcome"
>;

export interface View extends PublicState {
  finalRound: number;
  seats: SeatView[];
  scores: Record<Company, Score>;
  rounds: RoundView[];
  /** A seat has its own. The instructor has them all, and so does everyone at the end. */
  dossiers: Dossier[];
}

export function view(state: State, viewer: Viewer): View {
  const dealt = state.identities.length > 0;
  return {
    options: state.options,
    setup: state.setup,
    phase: state.phase,
    round: state.round,
    finalRound: finalRound(state),
    seats: state.seats.map((seat) => ({
      seat,
      company: openCompanyOf(state, seat),
      hippie: dealt && identityOf(state, seat).job === "hippie",
    })),
    waiting: state.waiting,
    benched: state.benched,
    scores: scoresAfter(state.rounds),
    rounds: state.rounds.map(({ benched, books, vote }) => ({ benched, books, vote })),
    outcome: state.outcome,
    dossiers: state.seats
      .filter((seat) => dealt && (state.outcome !== null || isPrivy(viewer, seat)))
      .map((seat) => dossierOf(state, seat)),
  };
}

function dossierOf(state: State, seat: Seat): Dossier {
  const { job, company } = identityOf(state, seat);
  const fellows = job === "auditor" ? auditors(state) : [];
  return {
    seat,
    job,
    company,
    fellowAuditor: fellows.find((other) => other !== seat) ?? null,
    strikes: atSeat(state.strikes, seat),
    plays: state.rounds.map(({ plays }) => atSeat(plays, seat)),
    sealedPlay: atSeat(state.sealedPlays, seat),
    sealedVote: state.sealedBallots.find(({ voter }) => voter === seat)?.target ?? null,
  };
}
