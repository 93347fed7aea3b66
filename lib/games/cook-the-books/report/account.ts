// The one account of a game of Cook the Books, which every chart, finding, file and report reads.
// Cards and ballots that are still sealed are left out, as they are from the players' screens.

import { accounting, type AccountFold, type Transition } from "@/lib/engine/report/account";
import type { TableRecord } from "@/lib/engine/report/report";
import type { By, Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/report/relationships";
import { evolve } from "../evolve";
import type { Ballot, Play } from "../pieces";
import { initialState, type Round, type State } from "../state";
import type { CookTheBooks } from "../types";

export type Table = TableRecord<CookTheBooks>;

export interface Act {
  round: number;
  by: By;
  at: number | null;
}

export type PlayAct = Act & Play & { seat: Seat };
export type BallotAct = Act & Ballot;

interface Opened extends Round {
  openedAt: When;
  /** When the ballots that followed were shown. */
  votedAt: When | null;
}

export interface Account {
  rounds: Opened[];
  /** By round, then by seat. */
  plays: PlayAct[];
  ballots: BallotAct[];
}

class Fold implements AccountFold<CookTheBooks, Account> {
  private readonly plays: PlayAct[] = [];
  private readonly ballots: BallotAct[] = [];
  private readonly openings: When[] = [];
  private readonly showings: When[] = [];

  add({ event, by, when }: Transition<CookTheBooks>): void {
    const { turn: round, at } = when;
    if (event.type === "card-played")
      this.plays.push({ round, seat: event.seat, ...event.play, by, at });
    else if (event.type === "ballot-cast")
      this.ballots.push({ round, voter: event.voter, target: event.target, by, at });
    else if (event.type === "books-opened") this.openings.push(when);
    else if (event.type === "ballots-shown") this.showings[when.turn - 1] = when;
  }

  read(state: State): Account {
    const rounds = this.openings.flatMap((openedAt, index) => {
      const round = state.rounds[index];
      return round ? [{ ...round, openedAt, votedAt: this.showings[index] ?? null }] : [];
    });
    return {
      rounds,
      plays: this.plays
        .filter(({ round }) => rounds[round - 1])
        .sort((a, b) => a.round - b.round || a.seat - b.seat),
      ballots: this.ballots
        .filter(({ round }) => rounds[round - 1]?.vote)
        .sort((a, b) => a.round - b.round || a.voter - b.voter),
    };
  }
}

export const accountOf = accounting<CookTheBooks, Account>({
  initial: initialState,
  evolve,
  turn: ({ round }) => round,
  start: () => new Fold(),
});
