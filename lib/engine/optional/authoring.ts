// What a ruleset gives so that instructors can write scenarios of their own.

import type { ZodType } from "zod";
import type { Game } from "../game";
import type { Result } from "../result";

/** A scenario as its editor holds it, which may be incomplete or wrong. */
export interface AnyDraft {
  title: string;
}

/** What is wrong with a draft, by the path of each field, such as "roles.0.title". */
export type Problems = Record<string, string>;

export interface Authoring<Scenario = unknown, Draft extends AnyDraft = AnyDraft> {
  /** What one is called, such as "deck". Its file says so in `cornerOffice`. */
  noun: string;
  /** Drafts are stored, so it must go on accepting what a release has saved. */
  draftSchema: ZodType<Draft>;
  draftOf(scenario: Scenario): Draft;
  /** Null while the draft has any problem. */
  scenarioOf(draft: Draft): Scenario | null;
  /** For the library's list. */
  describe(draft: Draft): { facts: string[]; teaches: string; teachingNote: string };
  toFile(scenario: Scenario): object;
  fromFile(json: unknown): Result<Scenario>;
  /** Gives a function that has bots play one numbered game, and says how it went, as JSON. */
  trial(game: Game, scenario: Scenario): (number: number) => unknown;
}
