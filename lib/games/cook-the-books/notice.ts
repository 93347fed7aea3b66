// What one viewer may know of an event, built field by field. A seat is told just what the public
// is: its history stays on its screen, where a neighbour can read it. Its secrets are in its view.

import type { Seat, Viewer } from "@/lib/engine/seat";
import type { Event, Outcome } from "./events";
import { STRIKES_TO_BAR, type Ballot, type Books, type Company, type Play } from "./pieces";
import { auditors, identityOf, type Phase, type State, type Vote } from "./state";

export type Notice =
  | { type: "joined"; seat: Seat; company: Company }
  | { type: "dealt"; hippies: Seat[]; auditors: Seat[] | null }
  | { type: "played"; seat: Seat; play: Play }
  | {
      type: "books-opened";
      round: number;
      books: (Books & { company: Company })[];
      barred: { seat: Seat; company: Company }[];
    }
  | { type: "ballots"; ballots: Ballot[] }
  | { type: "benched"; vote: Vote }
  | { type: "timed-out"; phase: Phase; seats: Seat[] }
  | { type: "last-round"; round: number }
  | { type: "ended"; outcome: Outcome; auditors: Seat[] };

export function notice(event: Event, state: State, viewer: Viewer): Notice | null {
  const privy = viewer === "instructor";
  const vote = state.rounds.at(-1)?.vote;
  switch (event.type) {
    case "company-joined":
      return { type: "joined", seat: event.seat, company: event.company };
    case "jobs-dealt": {
      const hippies = state.seats.filter((seat) => identityOf(state, seat).job === "hippie");
      return { type: "dealt", hippies, auditors: privy ? auditors(state) : null };
    }
    case "card-played":
      return privy ? { type: "played", seat: event.seat, play: event.play } : null;
    case "books-opened":
      return {
        type: "books-opened",
        round: state.round,
        books: state.setup.companies.map((company) => ({ company, ...event.books[company] })),
        barred: event.strikes
          .filter(({ strikes }) => privy && strikes >= STRIKES_TO_BAR)
          .map(({ seat, company }) => ({ seat, company })),
      };
    // A vote takes two lines, so that the console's feed has its result without a dozen ballots.
    case "ballots-shown":
      return vote?.ballots.length ? { type: "ballots", ballots: vote.ballots } : null;
    case "round-began":
      return vote ? { type: "benched", vote } : null;
    case "time-ran-out":
      return { type: "timed-out", phase: state.phase, seats: event.seats };
    case "last-round-called":
      return { type: "last-round", round: event.round };
    case "game-ended":
      return { type: "ended", outcome: event.outcome, auditors: auditors(state) };

    case "picking-began":
    case "briefing-read":
    case "vote-began":
    case "ballot-cast":
      return null;
  }
}
