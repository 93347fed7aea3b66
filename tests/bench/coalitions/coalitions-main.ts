// Prints the tables of docs/develop/bots.md. `coalitions.js` runs it.

import { MIXED_STYLE, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import { flagged, momentRates, samples } from "./measure";
import { percent, printHeading, printRow, readTrial } from "../command";

const EARLY_TURN = 30;

const { game, sizes, games, seed } = readTrial("coalitions");
const forgetful = { label: "forgetful", style: MIXED_STYLE, forgetful: true };
const companies = [
  { label: RANDOM_STYLE, style: RANDOM_STYLE, forgetful: false },
  // Only Promotion's bots keep their feelings in a history that can be taken away.
  ...(game.about.id === "promotion" ? [forgetful] : []),
  { label: MIXED_STYLE, style: MIXED_STYLE, forgetful: false },
];

printHeading(
  `Coalitions observed, of ${games} tables each`,
  ...[
    "Seats",
    "Bots",
    "Planted pair found",
    `By turn ${EARLY_TURN}`,
    "Any shown with none planted",
  ],
);
for (const seats of sizes) {
  for (const { label, ...bots } of companies) {
    const planted = samples(game, { seats, ...bots, planted: true, games, seed });
    const unplanted = samples(game, { seats, ...bots, planted: false, games, seed });
    const counts = [flagged(planted), flagged(planted, EARLY_TURN), flagged(unplanted)];
    printRow(seats, label, ...counts.map((count) => percent(count, games)));
  }
}

const seats = game.about.seats.preferred[0]!;
printHeading(`Moments in a game of ${seats} mixed bots`, "Moment", "Mean");
for (const [title, mean] of momentRates(game, { seats, games, seed }))
  printRow(title, mean.toFixed(2));
