import { sortBy, without } from "es-toolkit";
import type { Event, StrikeCount } from "./events";
import type { State } from "./state";

export function evolve(state: State, event: Event): State {
  const { seats, waiting } = state;
  switch (event.type) {
    case "picking-began":
      return { ...state, phase: "picking", waiting: seats };
    case "company-joined": {
      const { seat, company } = event;
      const members = { ...state.members, [company]: [...state.members[company], seat] };
      return { ...state, members, waiting: without(waiting, seat) };
    }
    case "jobs-dealt":
      return { ...state, identities: event.identities, phase: "briefing", waiting: seats };
    case "briefing-read":
      return { ...state, waiting: without(waiting, event.seat) };
    case "round-began": {
      const { round, benched } = event;
      return { ...state, round, benched, phase: "acting", waiting: without(seats, ...benched) };
    }
    case "card-played":
      return {
        ...state,
        sealedPlays: state.sealedPlays.with(event.seat - 1, event.play),
        waiting: without(waiting, event.seat),
      };
    case "books-opened": {
      const { benched, sealedPlays: plays } = state;
      return {
        ...state,
        rounds: [...state.rounds, { benched, plays, books: event.books, vote: null }],
        strikes: event.strikes.reduce(withStrikes, state.strikes),
        sealedPlays: seats.map(() => null),
        benched: [],
      };
    }
    case "vote-began":
      return { ...state, phase: "voting", waiting: seats };
    case "ballot-cast": {
      const { voter, target } = event;
      // Kept in seat order, so that they do not show who voted first.
      const sealedBallots = sortBy([...state.sealedBallots, { voter, target }], ["voter"]);
      return { ...state, sealedBallots, waiting: without(waiting, voter) };
    }
    case "ballots-shown": {
      const vote = { ballots: state.sealedBallots, benched: event.benched };
      const rounds = state.rounds.map((round, index) =>
        index === state.round - 1 ? { ...round, vote } : round,
      );
      return { ...state, rounds, sealedBallots: [] };
    }
    case "time-ran-out":
      return { ...state, waiting: [] };
    case "last-round-called":
      return { ...state, lastRound: event.round };
    case "game-ended":
      return { ...state, phase: "over", outcome: event.outcome };
  }
}

function withStrikes(
  all: State["strikes"],
  { seat, company, strikes }: StrikeCount,
): State["strikes"] {
  return all.map((own, index) => (index === seat - 1 ? { ...own, [company]: strikes } : own));
}
