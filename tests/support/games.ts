import type { Game } from "@/lib/engine/game";
import { findScenario, SCENARIOS } from "@/lib/games/registry";

/** The game of each built-in scenario. */
export const GAMES_AND_CASES = SCENARIOS.map(({ game }) => game);

export const CASES = GAMES_AND_CASES.filter(({ about }) => about.id === "case");

/** Those with turns, winners, and help and harm. Each is launched by its own id. */
export const GAMES = GAMES_AND_CASES.filter((game) => !CASES.includes(game)) as [Game, ...Game[]];

export const findGame = (id: string) => findScenario(id)?.game;

/** What an activity stores beside one of those games. */
export const scenarioOf = (game: Game) =>
  SCENARIOS.find((each) => each.game.about.title === game.about.title)?.scenario ?? {};

export const GAMES_WITH_PRACTICE = GAMES.filter(({ practice }) => practice);
