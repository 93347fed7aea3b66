// The class against chance.

import type { BarChart } from "@/lib/charts/bars/chart";
import type { Chart } from "@/lib/charts/kinds";
import { compareWithChance, rateBesideChance, Sample } from "@/lib/engine/report/findings";
import { shareBarsBesideChance, titleFor } from "@/lib/engine/report/findings";
import { gossipsChance } from "../cards";
import type { OfficeGossip } from "../types";
import { accountOf, wasSlandered, type Table } from "./account";

type Class = Sample<OfficeGossip>;

const NO_GAME = "No game has been finished yet.";

export function classCharts(records: Table[]): Chart[] {
  const sample = new Sample(records);
  return [results(sample), finding(sample), firstWord(sample)];
}

function results(sample: Class): BarChart {
  const caught = sample.gather(({ state: { outcome, players }, events }) =>
    outcome && outcome.ending !== "unfinished" && events.some(({ by }) => sample.counts(by))
      ? [{ hit: outcome.ending === "gossip-caught", chance: 1 - gossipsChance(players.length) }]
      : [],
  );
  const won = caught.map(({ table, hit, chance }) => ({ table, hit: !hit, chance: 1 - chance }));
  const verdict = compareWithChance(caught, ["The gossip was caught", "won"]);
  return {
    id: "results-against-chance",
    title: titleFor(verdict, {
      higher: "Tables caught the gossip more often than chance would",
      lower: "Tables caught the gossip less often than chance would",
      open: "tables did better than chance",
    }),
    summary:
      caught.length === 0
        ? NO_GAME
        : sample.say(`the gossip was caught in ${rateBesideChance(caught, "game")}`, verdict),
    question: "Would your table have done as well by drawing lots?",
    categoryLabel: "Ending",
    ...shareBarsBesideChance("Share of games", "second", {
      "The gossip was caught": caught,
      "The gossip won": won,
    }),
  };
}

function finding(sample: Class): BarChart {
  const picks = sample.gather((record) =>
    accountOf(record)
      .picks.filter(({ moves }) => moves.some(({ by }) => sample.counts(by)))
      .map((round) => ({
        hit: round.scapegoat.seat === record.state.gossip,
        chance: 1 / round.candidates.length,
        slander: wasSlandered(round),
      })),
  );
  const slandered = picks.filter(({ slander }) => slander);
  const verdict = compareWithChance(slandered);
  return {
    id: "finding-the-gossip",
    title: titleFor(verdict, {
      higher: "When it mattered, pointing found the gossip more than chance would",
      lower: "When it mattered, pointing found the gossip less than chance would",
      open: "pointing beat chance when it mattered",
    }),
    summary:
      picks.length === 0
        ? NO_GAME
        : sample.say(
            `with Slander in the pile, pointing fell on the gossip in ${rateBesideChance(slandered, "round")}`,
            verdict,
          ),
    question: "What passed for evidence, and was it any good?",
    categoryLabel: "The pile",
    ...shareBarsBesideChance("Rounds in which the gossip was picked", "second", {
      "Slandered, so a pick is a catch": slandered,
      "Clean, so a pick lets the gossip win": picks.filter(({ slander }) => !slander),
    }),
  };
}

function firstWord(sample: Class): BarChart {
  const openings = sample.gather((record) =>
    accountOf(record).picks.flatMap(({ moves: [first], scapegoat, candidates }) => {
      if (!first || !sample.counts(first.by)) return [];
      const own = first.at === first.seat;
      return [{ own, hit: first.at === scapegoat.seat, chance: 1 / candidates.length }];
    }),
  );
  const verdict = compareWithChance(openings);
  return {
    id: "first-word",
    title: titleFor(verdict, {
      higher: "The first hand named the scapegoat more often than chance would",
      lower: "The first hand named the scapegoat less often than chance would",
      open: "the first hand carried the table",
    }),
    summary:
      openings.length === 0
        ? "No finished game has a round that a person opened."
        : sample.say(
            `the first player to be pointed at became the scapegoat in ${rateBesideChance(openings, "round")}`,
            verdict,
          ),
    question: "Whose word carried: the best informed, or the first?",
    categoryLabel: "The round’s first hand",
    ...shareBarsBesideChance("Rounds in which it named the scapegoat", "second", {
      "Pointed at another": openings.filter(({ own }) => !own),
      Volunteered: openings.filter(({ own }) => own),
    }),
  };
}
