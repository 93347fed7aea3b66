// Everything that can happen in Promotion. These are stored: a shape, once released, must stay
// readable.

import type { Seat } from "@/lib/engine/seat";
import type { Track } from "./card";
import type { Card } from "./deck";
import type { Choice, QuestionKind, Vote } from "./moves";
import type { Pledge, Terms, Verdict } from "./promises";
import type { Remark } from "./wording/remarks";

export interface Change {
  seat: Seat;
  track: Track;
  /** What the card called for. */
  amount: number;
  /** What moved: nobody loses more than they hold. */
  moved: number;
}

export interface Ballot {
  seat: Seat;
  vote: Vote;
}

export interface Disclosure {
  seat: Seat;
  power: number;
  status: number;
}

/** `give` goes from `from` to `to`, and `take` comes back. A gift takes nothing. */
export interface Offer {
  id: string;
  from: Seat;
  to: Seat;
  give: Card[];
  take: Card[];
  /** What its maker promises. */
  promise?: Terms;
  /** What its maker asks to be promised. */
  inReturn?: Terms;
  /** For a counter-offer, the id of the offer that it answers. */
  answers?: string;
  /** What a bot said as it made the offer. */
  remark?: Remark;
}

export type OfferEnd =
  | "declined"
  | "withdrawn"
  /** It was accepted, but its maker no longer held what they had offered. */
  | "cards-gone"
  | "lapsed"
  /** Its two sides agreed on another offer, which answered it or which it answered. */
  | "replaced"
  /** One of its promises can no longer be made: that ballot is cast, or the promise stands already. */
  | "overtaken";

export type Ending = "promotion" | "bell";

export type Event =
  | { type: "game-started"; first: Seat; hands: Card[][]; counts: Record<Track, number>[] }
  | { type: "turn-began"; seat: Seat; skipped: boolean }
  | { type: "deck-reshuffled" }
  | { type: "card-drawn"; seat: Seat; card: Card }
  | { type: "card-discarded"; seat: Seat; card: Card }
  | { type: "turn-passed"; seat: Seat; timedOut?: true }
  | { type: "turn-ended" }
  | { type: "last-round-called" }
  | { type: "game-ended"; ending: Ending; winners: Seat[] }
  // Questions. `called` have longer in a Challenge window. `passing`, in logs of 0.1.0, had passed
  // in advance.
  | { type: "question-asked"; kind: QuestionKind; seats: Seat[]; called?: Seat[]; passing?: Seat[] }
  | { type: "question-answered"; seat: Seat; choice: Choice }
  | { type: "question-timed-out"; seats: Seat[] }
  | { type: "window-held"; seat: Seat }
  /** The short time is up, and the window now waits only for those called, and for holders. */
  | { type: "window-narrowed" }
  | { type: "pass-taken-back"; seat: Seat }
  | { type: "question-closed" }
  // A play, from the card being named to its last consequence.
  | {
      type: "card-played";
      seat: Seat;
      card: Card;
      target: Seat | null;
      partner: Seat | null;
      keepOpen: boolean;
    }
  | { type: "play-challenged"; seat: Seat }
  | { type: "counts-disclosed"; disclosures: Disclosure[]; forfeits: Seat[] }
  | { type: "ballots-shown"; voters: Seat[]; ballots: Ballot[] }
  | { type: "dice-rolled"; roll: number; targetRoll: number | null }
  | { type: "joins-offered"; offers: { seat: Seat; cards: Card[] }[] }
  | { type: "play-joined"; seat: Seat; cards: Card[] }
  | { type: "partner-declined"; seat: Seat }
  | { type: "play-countered"; seat: Seat; card: Card }
  | { type: "card-handed-over"; from: Seat; to: Seat; card: Card }
  | { type: "counts-changed"; changes: Change[] }
  | { type: "seat-excluded"; seat: Seat; through: number }
  | { type: "play-settled" }
  // Promises. A `secret` verdict rests on an anonymous ballot, and is revealed as the game ends.
  | { type: "promise-made"; promise: Pledge; offer: string }
  | { type: "promise-judged"; promise: Pledge; verdict: Verdict; secret: boolean }
  | { type: "promise-revealed"; promise: Pledge; kept: boolean }
  // Free acts.
  | { type: "offer-made"; offer: Offer }
  | { type: "offer-ended"; offer: Offer; end: OfferEnd; remark?: Remark }
  | { type: "trade-made"; offer: Offer }
  | { type: "counts-hidden"; seat: Seat; hidden: boolean }
  | { type: "cards-shown"; seat: Seat; cards: Card[]; to: Seat | null }
  | { type: "vote-lobbied"; seat: Seat }
  /** Only its two sides hear an `aside`. */
  | { type: "remark-made"; seat: Seat; to: Seat; remark: Remark; aside: boolean }
  /** Only logs of 0.1.0 have it. */
  | { type: "standing-pass-set"; seat: Seat };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
