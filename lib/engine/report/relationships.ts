// Alliances, help and harm, votes and deals between seats, in terms that every game shares.

import type { Phrase } from "../phrase";
import type { By, Seat } from "../seat";
import type { Cue } from "@/lib/charts/description";

/** A point in a game. */
export interface When {
  /** How many of the game's events had happened. */
  event: number;
  /** The turn or round in progress. */
  turn: number;
  /** Milliseconds since 1970; null in a simulation. */
  at: number | null;
}

export interface Membership {
  seat: Seat;
  joined: When;
  /** Null while it lasts. */
  left: When | null;
}

/** A declared alliance. It exists from when a first invitation is accepted until one member is left. */
export interface Alliance {
  id: string;
  name: Phrase;
  /** Known only to its members and the instructor. */
  secret: boolean;
  memberships: Membership[];
}

/** A kind of interaction. Each seat's habit is measured within one kind. */
export interface InteractionKind {
  /** A count in words, such as "{1} voted Up on 5 of 6 of {2's} plays". */
  tally(from: Seat, to: Seat, count: number, of: number): Phrase;
  /**
   * For a choice that is mostly decided by need or luck, this is how often loyalty would decide it
   * instead.
   */
  loyalty?: number;
  /** For a choice that all make at once, this words how often two seats picked the same one. */
  siding?(a: Seat, b: Seat, count: number, of: number): Phrase;
}

/** One seat's act toward another. A blocked attempt counts as meant. */
export interface Interaction {
  kind: InteractionKind;
  from: Seat;
  to: Seat;
  /** `none` is a chance to help that was let go, which shows a habit and does no harm. */
  effect: "help" | "harm" | "none";
  /** The seats that `from` could have picked; null when it answered yes or no to `to`. */
  among: Seat[] | null;
  /** What was done, as a sentence with no full stop. */
  text: Phrase;
  /** When it came to light, which for a sealed ballot is the showing. */
  when: When;
  round: number;
  by: By;
  /** The table was not told who did it. */
  secret: boolean;
}

/** Something worth teaching from. */
export interface Moment {
  /** Kebab-case. */
  kind: string;
  title: string;
  text: Phrase;
  when: When;
  /** It tells, or was judged from, something that the table does not know. */
  secret: boolean;
}

/** A vote as one viewer may know it. */
export interface Poll {
  turn: number;
  /** What was voted on. */
  about: Phrase;
  /** Who was asked. */
  voters: Seat[];
  /** How many ballots are in. */
  cast: number;
  /** Null while sealed, and when anonymous. */
  ballots: { voter: Seat; choice: "up" | "down" | Seat }[] | null;
  /** Null while it is open. */
  result: Phrase | null;
}

/** A table's trades and promises as one viewer may know them, oldest first. */
export interface Deals {
  trades: { turn: number; text: Phrase }[];
  promises: {
    turn: number;
    text: Phrase;
    /** Null while it is open, as far as the viewer knows. */
    outcome: "kept" | "broken" | "untested" | null;
  }[];
}

/** The times that one seat helped or harmed another, if it ever did. */
export function cueFor(interactions: Interaction[], from: Seat, to: Seat): Cue | undefined {
  const own = interactions.filter(
    (act) => act.from === from && act.to === to && act.effect !== "none",
  );
  return own.length > 0 ? { events: own.map(({ when }) => when.event) } : undefined;
}
