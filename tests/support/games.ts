import type { Game } from "@/lib/engine/game";
import { findScenario, SCENARIOS } from "@/lib/games/registry";

/** The game of each built-in scenario. */
export const GAMES = SCENARIOS.map(({ game }) => game) as [Game, ...Game[]];

export const findGame = (id: string) => findScenario(id)?.game;

/** What an activity stores beside one of those games. */
export const scenarioOf = (game: Game) =>
  SCENARIOS.find((each) => each.game.about.title === game.about.title)?.scenario ?? {};

export const GAMES_WITH_PRACTICE = GAMES.filter(({ practice }) => practice);
