// Prints the tables of docs/bots.md. `bots.js` runs it.

import { Argument, Command } from "commander";
import { botStyles, MIXED_STYLE, RANDOM_STYLE } from "@/lib/engine/bot";
import type { Game } from "@/lib/engine/game";
import { seatsUpTo } from "@/lib/engine/seat";
import { GAMES } from "@/lib/games/registry";
import { lengths, strength, type Score } from "./bots-measure";

const command = new Command("node tests/bench/bots.js")
  .addArgument(new Argument("<game>").choices(GAMES.map(({ about }) => about.id)))
  .option("--games <number>", "games for each figure", Number, 300)
  .option("--seed <number>", "the seed", Number, 1)
  .option("--seats <numbers...>", "table sizes (default: all)")
  .parse();
const { games, seed, seats } = command.opts<{ games: number; seed: number; seats?: string[] }>();
const game = GAMES.find(({ about }) => about.id === command.args[0]) as Game;
const allSizes = seatsUpTo(game.about.seats.max).slice(game.about.seats.min - 1);
const sizes = seats?.map(Number) ?? allSizes;
if (!Number.isInteger(games) || games < 1) command.error("--games must be a whole number from 1.");
if (!Number.isInteger(seed)) command.error("--seed must be a whole number.");
if (sizes.some((size) => !allSizes.includes(size))) {
  command.error(`--seats must be among ${allSizes.join(", ")}.`);
}

const percent = (count: number, of: number): string => `${Math.round((100 * count) / of)}%`;
const share = (score?: Score): string =>
  score ? `${percent(score.wins, score.games)} (${score.wins} of ${score.games})` : "";
const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

function printHeading(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

// A random bot in the same place is the measure of a fair share, also where a team wins.
const styles = [RANDOM_STYLE, ...Object.keys(game.bots)];
printHeading("Games won by one bot among random ones", "Seats", "Role", ...styles);
for (const size of sizes) {
  const scores = styles.map((style) => strength(game, { seats: size, style, games, seed }));
  for (const role of [...new Set(scores.flatMap((byRole) => [...byRole.keys()]))].sort()) {
    printRow(size, role, ...scores.map((byRole) => share(byRole.get(role))));
  }
}

printHeading("Length in turns or rounds", "Seats", "Style", "10%", "Median", "90%", "Endings");
for (const size of sizes) {
  // Every style is shown at the best size alone, to keep the table short.
  const usual = size === game.about.seats.preferred[0];
  for (const style of usual ? botStyles(game) : [MIXED_STYLE]) {
    const { quantile, endings } = lengths(game, { seats: size, style, games, seed });
    const shares = [...endings].map(([ending, count]) => `${ending} ${percent(count, games)}`);
    printRow(size, style, quantile(0.1), quantile(0.5), quantile(0.9), shares.sort().join(", "));
  }
}
