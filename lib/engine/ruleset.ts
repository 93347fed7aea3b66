// A ruleset is code, and a scenario is its content, such as a deck. Together they make a game.

import { z, type ZodType } from "zod";
import type { Authoring } from "./optional/authoring";
import type { Game, GameTypes } from "./game";

/** A scenario is plain JSON. It may hold secrets, so a browser gets only what the game chooses to show. */
export interface Ruleset<Scenario = unknown, T extends GameTypes = GameTypes> {
  /** Stored with each activity, and the `about.id` of every game that it builds. */
  id: string;
  /** Checks a scenario that comes from a file. It must go on accepting what a release has stored. */
  schema: ZodType<Scenario>;
  /** The built-in scenarios, by the id that launches each. No two rulesets may use one id. */
  scenarios: Record<string, Scenario>;
  /** Games that are only for practice, by id, where practising a scenario would give it away. */
  practices?: Record<string, Game<T>>;
  /** For a ruleset whose scenarios an instructor may write. */
  authoring?: Authoring<Scenario>;
  /** The game takes its title, its seat counts and any fixed roles from the scenario. */
  build(scenario: Scenario): Game<T>;
}

/** For a game that has no content apart from its rules. Its one scenario is empty. */
export function rulesetOf<T extends GameTypes>(game: Game<T>): Ruleset<object, T> {
  const { id } = game.about;
  return { id, schema: z.strictObject({}), scenarios: { [id]: {} }, build: () => game };
}
