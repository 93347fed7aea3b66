// What a student can do for a game before the class.

import type { GameTypes } from "../game";
import type { Seat } from "../seat";

export interface Question {
  text: string;
  options: string[];
  /** What to say after a wrong answer. */
  hint: string;
}

/** It stays on the server. `right` has the place of every option that is right. */
export interface MarkedQuestion extends Question {
  right: number[];
}

/** One student's tries at one question, in order. Only the last can be right. */
export interface Check {
  tried: number[];
  right: boolean;
}

/** A game in a page, for someone who has never played it. It holds under any options. */
export interface Primer {
  rules: { title: string; text: string }[];
  questions: MarkedQuestion[];
}

/** For a game that opens with each seat preparing alone, which a student may do days ahead. */
export interface Preparing<T extends GameTypes = GameTypes> {
  /** A place in `about.roles`. */
  roleAt(state: T["state"], seat: Seat): number;
  /** The acts that would bring a seat with the same role as far as this one has got. */
  actsOf(state: T["state"], seat: Seat): T["act"][];
  isReady(state: T["state"], seat: Seat): boolean;
}
