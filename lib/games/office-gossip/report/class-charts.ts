// The class against chance. Only games that are over count, so that no running game is given away.

import type { BarChart, Chart } from "@/lib/engine/chart";
import { counted } from "@/lib/engine/phrase";
import type { By, Seat } from "@/lib/engine/seat";
import { gossipsChance } from "../cards";
import type { Ending } from "../events";
import { roundsPlayed, wasSlandered, type Played, type Table } from "./course";

/** With fewer cases, the counts are shown and nothing is made of them. */
const ENOUGH = 10;
const NO_GAME = "No game has been finished yet.";

/** Something that did or did not happen, and how likely it was by lot. */
interface Trial {
  hit: boolean;
  chance: number;
}

type PlayedWithGossip = Played & { gossip: Seat | null };

const hitsIn = (trials: Trial[]): number => trials.filter(({ hit }) => hit).length;
const expectedIn = (trials: Trial[]): number => trials.reduce((sum, { chance }) => sum + chance, 0);
const outOf = (trials: Trial[]): string => `${hitsIn(trials)} of ${trials.length}`;

function againstChance(trials: Trial[], noun: string): string {
  const expected = Number(expectedIn(trials).toFixed(1));
  const caution = trials.length < ENOUGH ? " That is too few to draw a conclusion from." : "";
  return `${hitsIn(trials)} of ${counted(trials.length, noun)}, where chance would give ${expected}.${caution}`;
}

function shares(
  valueLabel: string,
  groups: Record<string, Trial[]>,
): Pick<
  BarChart,
  "kind" | "unit" | "stacked" | "valueLabel" | "categories" | "series" | "benchmark"
> {
  const all = Object.values(groups);
  const shareOf = (count: (trials: Trial[]) => number): (number | null)[] =>
    all.map((trials) => (trials.length === 0 ? null : count(trials) / trials.length));
  return {
    kind: "bars",
    unit: "share",
    stacked: false,
    valueLabel,
    categories: Object.keys(groups),
    series: [
      { label: "This class", look: "second", values: shareOf(hitsIn), counts: all.map(outOf) },
    ],
    benchmark: { label: "Chance", values: shareOf(expectedIn) },
  };
}

export function classCharts(records: Table[]): Chart[] {
  const over = records.filter(({ state }) => state.outcome);
  const pointed = over
    .flatMap((record) =>
      roundsPlayed(record).map((round) => ({ ...round, gossip: record.state.gossip })),
    )
    .filter(({ moves }) => moves.length > 0);
  // What is said about people leaves bots out, unless there were only bots.
  const byPeople = pointed.filter(({ moves }) => moves.some(({ by }) => by === "person"));
  const [rounds, actor] =
    byPeople.length > 0 ? [byPeople, "person" as const] : [pointed, "bot" as const];
  return [results(over), finding(rounds), firstWord(rounds, actor)];
}

function results(over: Table[]): BarChart {
  const decided = over.map(({ state }) => state).filter((s) => s.outcome?.ending !== "unfinished");
  const ended = (ending: Ending): number =>
    decided.filter(({ outcome }) => outcome?.ending === ending).length;
  const won = decided.map(({ outcome, players }) => ({
    hit: outcome?.ending !== "gossip-caught",
    chance: gossipsChance(players.length),
  }));
  const caught = won.map(({ hit, chance }) => ({ hit: !hit, chance: 1 - chance }));
  const found = ended("gossip-caught") + ended("super-victory");
  return {
    id: "results-against-chance",
    title: "Results against chance",
    summary:
      decided.length === 0
        ? NO_GAME
        : `Tables picked the gossip in ${found} of ${counted(decided.length, "game")}, and caught them with Slander in ${againstChance(caught, "game")}`,
    question: "Would your table have done as well by drawing lots?",
    categoryLabel: "Ending",
    ...shares("Share of games", { "The gossip was caught": caught, "The gossip won": won }),
  };
}

function finding(rounds: PlayedWithGossip[]): BarChart {
  const picks = (among: PlayedWithGossip[]): Trial[] =>
    among.map(({ scapegoat, gossip, candidates }) => ({
      hit: scapegoat.seat === gossip,
      chance: 1 / candidates.length,
    }));
  const slandered = picks(rounds.filter(wasSlandered));
  return {
    id: "finding-the-gossip",
    title: "Finding the gossip at the right time",
    summary:
      rounds.length === 0
        ? NO_GAME
        : `With Slander in the pile, pointing fell on the gossip in ${againstChance(slandered, "round")}`,
    question: "What passed for evidence, and was it any good?",
    categoryLabel: "The pile",
    ...shares("Rounds in which the gossip was picked", {
      "Slandered: picking the gossip wins": slandered,
      "Clean: picking the gossip loses": picks(rounds.filter((round) => !wasSlandered(round))),
    }),
  };
}

function firstWord(rounds: Played[], actor: By): BarChart {
  const openings = rounds.flatMap(({ moves: [first], scapegoat, candidates }) =>
    first?.by === actor
      ? [
          {
            own: first.at === first.seat,
            hit: first.at === scapegoat.seat,
            chance: 1 / candidates.length,
          },
        ]
      : [],
  );
  return {
    id: "first-word",
    title: "The weight of the first word",
    summary:
      openings.length === 0
        ? "No finished game has a round that a person opened."
        : `The first player to be pointed at became the scapegoat in ${againstChance(openings, "round")}`,
    question: "Whose word carried: the best informed, or the first?",
    categoryLabel: "The round’s first hand",
    ...shares("Rounds in which it named the scapegoat", {
      "Pointed at another": openings.filter(({ own }) => !own),
      Volunteered: openings.filter(({ own }) => own),
    }),
  };
}
