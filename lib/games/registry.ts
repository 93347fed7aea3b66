// The one place outside a game's own folder that names it.

import type { Game } from "@/lib/engine/game";
import { rulesetOf, type Ruleset } from "@/lib/engine/ruleset";
import { cookTheBooks } from "./cook-the-books/game";
import { officeGossip } from "./office-gossip/game";
import { promotion } from "./promotion/game";

const RULESETS: Ruleset[] = [
  rulesetOf(promotion),
  rulesetOf(officeGossip),
  rulesetOf(cookTheBooks),
];

export const GAMES = RULESETS.flatMap((ruleset) =>
  Object.values(ruleset.scenarios).map((scenario) => ruleset.build(scenario)),
) as [Game, ...Game[]];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.about.id === id);
}
