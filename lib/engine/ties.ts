// What binds and divides the seats of a table, in terms that every game shares.

import type { Phrase } from "./phrase";
import type { Seat } from "./seat";

/** A point in a game. */
export interface When {
  /** How many of the game's events had happened. */
  event: number;
  /** The turn or round in hand. */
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
