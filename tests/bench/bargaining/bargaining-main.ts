// Prints the figures on bargaining in docs/develop/bots.md. `bargaining.js` runs it.

import { percent, printHeading, printRow, readTrial } from "../command";
import { gamesWith, SCRIPTS } from "./players";
import { tally } from "./tally";

const { sizes, games, seed } = readTrial("bargaining");
const rows = sizes.flatMap((seats) =>
  Object.entries(SCRIPTS).map(([name, script]) => ({
    label: `${name}, ${seats} seats`,
    ...tally(gamesWith(script, seats, games, seed)),
  })),
);

printHeading(
  "In 100 turns",
  "Player",
  "Questions to answer",
  "Challenge windows",
  "Of them, called",
  "Threats and thanks",
);
for (const { label, turns, answers, windows, called, spoken } of rows)
  printRow(
    label,
    ...[answers, windows, called, spoken].map((count) => Math.round((100 * count) / turns)),
  );

printHeading(
  "Its offers",
  "Player",
  "Offers",
  "Accepted",
  "Countered",
  "Declined with a reason",
  "Without",
  "Unanswered",
);
for (const { label, offers, accepted, countered, explained, bare, unanswered } of rows.filter(
  ({ offers }) => offers > 0,
))
  printRow(
    label,
    offers,
    ...[accepted, countered, explained, bare, unanswered].map((count) => percent(count, offers)),
  );

printHeading(
  "Its gains",
  "Player",
  "Games won",
  "Deals for nothing, a game",
  "Cards gained, a game",
);
for (const { label, wins, free, cardsGained } of rows)
  printRow(
    label,
    percent(wins, games),
    (free / games).toFixed(1),
    (cardsGained / games).toFixed(1),
  );
