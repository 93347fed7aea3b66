// The one place outside a game's own folder that names it.

import type { Game } from "@/lib/engine/game";
import { rulesetOf, type Ruleset } from "@/lib/engine/ruleset";
import { negotiationCase } from "./case/game";
import { cookTheBooks } from "./cook-the-books/game";
import { officeGossip } from "./office-gossip/game";
import { promotion } from "./promotion/game";

export const RULESETS: Ruleset[] = [
  promotion,
  rulesetOf(officeGossip),
  rulesetOf(cookTheBooks),
  negotiationCase,
];

export const findRuleset = (id: unknown): Ruleset | undefined =>
  RULESETS.find((ruleset) => ruleset.id === id);

/** As an activity stores it: its ruleset's id, and its own copy of a scenario. */
type Stored = { game: string; scenario: unknown };

export const titleOf = ({ game, scenario }: Stored): string =>
  findRuleset(game)?.build(scenario).about.title ?? game;

export function buildGame({ game, scenario }: Stored): Game {
  const ruleset = findRuleset(game);
  if (!ruleset) throw new Error(`This Corner Office does not have the game ${game}.`);
  return ruleset.build(scenario);
}

export type Launchable = { id: string; scenario: unknown; game: Game };

/** What can be launched or simulated today. The first is the default. */
export const SCENARIOS = RULESETS.flatMap(({ scenarios, build }) =>
  Object.entries(scenarios).map(([id, scenario]) => ({ id, scenario, game: build(scenario) })),
) as [Launchable, ...Launchable[]];

export const findScenario = (id: string): Launchable | undefined =>
  SCENARIOS.find((each) => each.id === id);

/** What a student can practise, by id. */
export const PRACTICES = new Map<string, Game>([
  ...SCENARIOS.filter(({ game }) => game.practice).map(({ id, game }) => [id, game] as const),
  ...RULESETS.flatMap(({ practices = {} }) => Object.entries(practices)),
]);
