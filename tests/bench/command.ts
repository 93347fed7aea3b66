// What the benchmarks of simulated games share: their arguments, and their Markdown tables.

import { Argument, Command } from "commander";
import type { Game } from "@/lib/engine/game";
import { seatsUpTo } from "@/lib/engine/seat";
import { GAMES } from "../support/games";

export function readTrial(script: string) {
  const command = new Command(`node tests/bench/${script}.js`)
    .addArgument(new Argument("<game>").choices(GAMES.map(({ about }) => about.id)))
    .option("--games <number>", "games for each figure", Number, 300)
    .option("--seed <number>", "the seed", Number, 1)
    .option("--seats <numbers...>", "table sizes (default: all)")
    .parse();
  const { games, seed, seats } = command.opts<{ games: number; seed: number; seats?: string[] }>();
  const game = GAMES.find(({ about }) => about.id === command.args[0]) as Game;
  const allSizes = seatsUpTo(game.about.seats.max).slice(game.about.seats.min - 1);
  const sizes = seats?.map(Number) ?? allSizes;
  if (!Number.isInteger(games) || games < 1)
    command.error("--games must be a whole number from 1.");
  if (!Number.isInteger(seed)) command.error("--seed must be a whole number.");
  if (sizes.some((size) => !allSizes.includes(size))) {
    command.error(`--seats must be among ${allSizes.join(", ")}.`);
  }
  return { game, sizes, games, seed };
}

export const percent = (count: number, of: number): string => `${Math.round((100 * count) / of)}%`;
export const printRow = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.join(" | ")} |`);

export function printHeading(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
