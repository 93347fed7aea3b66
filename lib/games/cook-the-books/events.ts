// Everything that can happen in Cook the Books. These are stored: a shape, once released, must stay
// readable. How many events an input causes depends on nothing secret.

import type { Seat } from "@/lib/engine/seat";
import type { Books, Company, Identity, Play } from "./pieces";

export type Ending = "points" | "caught" | "illegal-audit" | "draw";

export interface Outcome {
  ending: Ending;
  winners: Seat[];
  /** The company that won on points, or those caught a second time. */
  companies: Company[];
  /** Who audited illegally. */
  offenders: Seat[];
}

/** Where an auditor now stands with one company. */
export interface StrikeCount {
  seat: Seat;
  company: Company;
  strikes: number;
}

export type Event =
  | { type: "picking-began" }
  | { type: "company-joined"; seat: Seat; company: Company }
  | { type: "jobs-dealt"; identities: Identity[] }
  | { type: "briefing-read"; seat: Seat }
  | { type: "round-began"; round: number; benched: Seat[] }
  | { type: "card-played"; seat: Seat; play: Play }
  | { type: "books-opened"; books: Record<Company, Books>; strikes: StrikeCount[] }
  | { type: "vote-began" }
  | { type: "ballot-cast"; voter: Seat; target: Seat }
  | { type: "ballots-shown"; benched: Seat[] }
  | { type: "time-ran-out"; seats: Seat[] }
  | { type: "last-round-called"; round: number }
  | { type: "game-ended"; outcome: Outcome };
