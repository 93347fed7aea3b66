// What the conformance suite needs to know about one game. Each game exports `kit` from
// `tests/games/<game id>/kit.ts`.

import type { GameTypes } from "@/lib/engine/game";
import type { Random } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";

/** A viewer from whom there are secrets. */
export type Outsider = Seat | "public";

export interface Kit<T extends GameTypes = GameTypes> {
  /** By name, beside the defaults. Each is played at every seat count; they must vary every option. */
  optionSets?: Record<string, Partial<T["options"]>>;
  /** For a game that could go on for ever: the round in which the suite calls the last round. */
  lastRound?: number;
  /** A well-formed free act, legal or not. A game with no free acts leaves this out. */
  randomAct?(state: T["state"], seat: Seat, random: Random): T["act"];
  /** A copy of the state, with everything that the viewer cannot know changed at random. */
  scramble(state: T["state"], viewer: Outsider, random: Random): T["state"];
  /**
   * The same for an event that carries a secret; null when the viewer may not learn that it
   * happened. `state` is as the event left it.
   */
  scrambleEvent(
    event: T["event"],
    state: T["state"],
    viewer: Outsider,
    random: Random,
  ): T["event"] | null;
  /** Throws if the state is one that the rules can never reach. It is called between decisions. */
  checkInvariants(state: T["state"]): void;
}
