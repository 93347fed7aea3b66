// The cards and ballots of a table, each with who caused it. Those still sealed are left out, so
// that a running table's export breaks no seal.

import type { TableRecord } from "@/lib/engine/report";
import type { By, Seat } from "@/lib/engine/seat";
import type { Ballot, Play } from "../pieces";
import type { CookTheBooks } from "../types";

export type Table = TableRecord<CookTheBooks>;

export interface Act {
  round: number;
  by: By;
  at: number | null;
}

export type PlayAct = Act & Play & { seat: Seat };
export type BallotAct = Act & Ballot;

export function actsOf({ events, state }: Table): { plays: PlayAct[]; ballots: BallotAct[] } {
  const plays: PlayAct[] = [];
  const ballots: BallotAct[] = [];
  let round = 0;
  for (const { event, by, at } of events) {
    if (event.type === "round-began") round = event.round;
    const opened = state.rounds[round - 1];
    if (event.type === "card-played" && opened) {
      plays.push({ round, seat: event.seat, ...event.play, by, at });
    } else if (event.type === "ballot-cast" && opened?.vote) {
      ballots.push({ round, voter: event.voter, target: event.target, by, at });
    }
  }
  return {
    plays: plays.sort((a, b) => a.round - b.round || a.seat - b.seat),
    ballots: ballots.sort((a, b) => a.round - b.round || a.voter - b.voter),
  };
}
