import type { Report } from "@/lib/engine/report/report";
import { namedAt } from "@/lib/engine/report/named-at";
import type { Promotion } from "../types";
import { accountOf, turnsPlayed } from "./account";
import { classOverTime } from "./class-over-time";
import { findings } from "./findings/findings";
import { acts, points, promises, standings, trades, votes } from "./datasets";
import { deals } from "./deals";
import { lesson } from "./lesson";
import { measures } from "./measures";
import { overTime } from "./over-time";
import { playerReport, objectiveMeasures } from "./personal";
import { plays } from "./plays";
import { pointsBySeat } from "./points-by-seat";
import { polls } from "./polls";
import { roadUp } from "./road-up";
import { turningPoints } from "./turning-points";
import type { Cards } from "../scenario";

export const report = (cards: Cards): Report<Promotion> => ({
  turns: turnsPlayed,
  endings: {
    promotion: `a player reached the goal in both ${cards.words.power} and ${cards.words.status}`,
    bell: "the last round ended before anyone reached the goal",
  },
  datasets: [plays(cards), standings(cards), votes, trades, promises(cards), points(cards), acts],
  interactions: (record) => accountOf(record).interactions,
  moments: (record) =>
    accountOf(record).moments.map(({ acted, ...moment }) => ({
      ...moment,
      text: namedAt(record, moment.text, moment.when.event, acted),
    })),
  polls,
  deals,
  charts: (record) => [overTime(record), roadUp(record), pointsBySeat(record)],
  turningPoints,
  classOverTime: (records) => classOverTime(records, cards.words),
  findings: (records) => findings(records, cards),
  playerReport,
  objectiveMeasures,
  lesson: lesson(cards.words),
  measures,
});
