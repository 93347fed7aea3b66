// The one place outside a game's own folder that names it.

import type { Game } from "@/lib/engine/game";
import { rulesetOf, type Ruleset } from "@/lib/engine/ruleset";
import { cookTheBooks } from "./cook-the-books/game";
import { officeGossip } from "./office-gossip/game";
import { promotion } from "./promotion/game";

const RULESETS: Ruleset[] = [promotion, rulesetOf(officeGossip), rulesetOf(cookTheBooks)];

export const findRuleset = (id: unknown): Ruleset | undefined =>
  RULESETS.find((ruleset) => ruleset.id === id);

/** The game of something already played. `game` is its ruleset's id, and `scenario` its own copy. */
export function buildGame({ game, scenario }: { game: string; scenario: unknown }): Game {
  const ruleset = findRuleset(game);
  if (!ruleset) throw new Error(`This Corner Office does not have the game ${game}.`);
  return ruleset.build(scenario);
}

interface Launchable {
  id: string;
  scenario: unknown;
  game: Game;
}

/** What can be launched, practised or simulated today. The first is the default. */
export const SCENARIOS = RULESETS.flatMap((ruleset) =>
  Object.entries(ruleset.scenarios).map(([id, scenario]): Launchable => ({
    id,
    scenario,
    game: ruleset.build(scenario),
  })),
) as [Launchable, ...Launchable[]];

export const findScenario = (id: string): Launchable | undefined =>
  SCENARIOS.find((each) => each.id === id);
