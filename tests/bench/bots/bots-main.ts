// Prints the figures behind docs/develop/bots.md. `bots.js` runs it.

import { botStyles, MIXED_STYLE, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import { lengths, strength, type Score } from "./measure";
import { percent, printHeading, printRow, readTrial } from "../command";

const { game, sizes, games, seed } = readTrial("bots");
const share = (score?: Score): string =>
  score ? `${percent(score.wins, score.games)} (${score.wins} of ${score.games})` : "";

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
