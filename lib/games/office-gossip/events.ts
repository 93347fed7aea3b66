// Everything that can happen in Office Gossip. These are stored: a shape, once released, must stay
// readable.

import type { Seat } from "@/lib/engine/seat";
import type { Card } from "./cards";
import type { Job } from "./jobs";

/** `plurality` and `lot` come when time runs out; `default`, when one candidate is left. */
export type PickedBy = "majority" | "plurality" | "lot" | "default";

export type Verdict = "safe" | "demoted" | "gossip-caught" | "super-victory";

export type Ending = "gossip-promoted" | "super-victory" | "gossip-caught" | "unfinished";

/** Why these managers won, once the gossip was caught. */
export type Merit = "most-points" | "job-back" | "last-safe" | "shared";

export interface Outcome {
  ending: Ending;
  winners: Seat[];
  merit: Merit | null;
  /** What broke a tie on points, if there was one. */
  tieBreak: "gifts" | "latest-scapegoat" | null;
}

export interface Gift {
  seat: Seat;
  to: Seat | null;
  points: number;
}

export type Event =
  | { type: "roles-dealt"; gossip: Seat; hands: Card[][] }
  | { type: "seat-readied"; seat: Seat }
  | { type: "round-began"; whisperers: Seat[]; candidates: Seat[] }
  | { type: "whispers-timed-out"; seats: Seat[] }
  | { type: "card-whispered"; seat: Seat; card: Card }
  | { type: "pointing-opened" }
  | { type: "seat-pointed"; seat: Seat; at: Seat | null }
  | { type: "majority-changed"; on: Seat | null }
  | { type: "scapegoat-picked"; seat: Seat; how: PickedBy }
  | { type: "pile-shown"; cards: Card[] }
  | { type: "verdict-given"; seat: Seat; verdict: Verdict; points: number }
  | { type: "jobs-offered"; seat: Seat; jobs: Job[] }
  | { type: "job-taken"; seat: Seat; job: Job }
  | { type: "tie-declared"; tied: Seat[]; givers: Seat[] }
  | { type: "gift-made"; gift: Gift }
  | { type: "last-round-called" }
  | { type: "game-ended"; outcome: Outcome };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
