import type { ZodType } from "zod";
import type { Random } from "./random";
import type { Seat } from "./seat";

/** A question open to a seat. The same prompt drives buttons, validation and bots. */
export interface Prompt<Choice = unknown> {
  /** Judges staleness. It reaches the browser, so it must count nothing secret. */
  id: string;
  seat: Seat;
  kind: string;
  /** The answers that will be accepted, as plain data. A game's `values` may allow more. */
  choices: Choice[];
  /** The seat may answer, but the table is not waiting for it. */
  optional: boolean;
  /** Saying nothing is a proper answer, so a seat that lets it run out has missed nothing. */
  ignorable?: true;
}

/** Answers too many to list, such as a price. This stays on the server. */
export interface Values<Choice = unknown> {
  schema: ZodType<Choice>;
  /** What a seat is told when its answer does not fit the schema. */
  refusal: string;
  /** Any answer that fits, for the `random` bot and the conformance suite. */
  sample(random: Random): Choice;
}

/**
 * A countdown that a game wants running. Games never read a clock: the table starts a timer when
 * its id first appears, and tells the game when it has run out.
 */
export interface Timer {
  id: string;
  /** Its length from its start. This may change while it runs. */
  ms: number;
  /** An earlier end that no screen shows, so that it gives nothing away before it comes. */
  cutToMs?: number;
  /** Enough have answered to settle the question, so nobody is late when it closes. */
  settled?: boolean;
}
