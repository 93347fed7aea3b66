// The class against chance.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBarsBesideChance } from "@/lib/engine/report/findings/bars";
import { againstChance } from "@/lib/engine/report/findings/gap";
import { Sample } from "@/lib/engine/report/findings/sample";
import { portion, rateBesideChance } from "@/lib/engine/report/findings/trials";
import { BESIDE_CHANCE, guessBesideChance, guessShare } from "@/lib/engine/report/findings/wording";
import { gossipsChance } from "../cards";
import type { OfficeGossip } from "../types";
import { accountOf, wasSlandered, type Table } from "./account";
import { TEACHING } from "./teaching";

type Class = Sample<OfficeGossip>;

export function findings(records: Table[]): Finding[] {
  const sample = new Sample(records);
  return [results, pointing, firstWord].flatMap((finding) => finding(sample) ?? []);
}

function results(sample: Class): Finding | null {
  const caught = sample.gather(({ state: { outcome, players }, events }) =>
    outcome && outcome.ending !== "unfinished" && events.some(({ by }) => sample.counts(by))
      ? [{ hit: outcome.ending === "gossip-caught", chance: 1 - gossipsChance(players.length) }]
      : [],
  );
  if (caught.length === 0) return null;
  const only = caught.length === 1 ? caught[0] : undefined;
  const won = caught.map(({ table, hit, chance }) => ({ table, hit: !hit, chance: 1 - chance }));
  const gap = againstChance(caught);
  return sample.finding({
    chart: {
      id: "results-against-chance",
      title: only
        ? `The gossip ${only.hit ? "was caught" : "got away"}`
        : `You caught the gossip in ${portion(caught, "game")}, ${BESIDE_CHANCE[gap.lean]}`,
      categoryLabel: "Ending",
      ...shareBarsBesideChance("Share of games", "second", {
        "The gossip was caught": caught,
        "The gossip won": won,
      }),
    },
    counts: `the gossip was caught in ${rateBesideChance(caught, "game")}`,
    gap,
    guess: only
      ? { question: "Was the gossip caught?", options: ["Yes", "No"], answer: only.hit ? 0 : 1 }
      : guessBesideChance(
          "Did you catch the gossip more or less often than drawing lots would?",
          gap,
        ),
    teaching: TEACHING.results,
  });
}

function pointing(sample: Class): Finding | null {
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
  if (slandered.length === 0) return null;
  const gap = againstChance(slandered);
  return sample.finding({
    chart: {
      id: "finding-the-gossip",
      title: `You picked the gossip in ${portion(slandered, "round")} with Slander, ${BESIDE_CHANCE[gap.lean]}`,
      categoryLabel: "The pile",
      ...shareBarsBesideChance("Rounds in which the gossip was picked", "second", {
        "Slander: the gossip loses if picked": slandered,
        "Clean: the gossip wins if picked": picks.filter(({ slander }) => !slander),
      }),
    },
    counts: `with Slander in the pile, pointing fell on the gossip in ${rateBesideChance(slandered, "round")}`,
    gap,
    guess: guessBesideChance(
      "With Slander in the pile, did you pick the gossip more or less often than chance?",
      gap,
    ),
    teaching: TEACHING.pointing,
  });
}

function firstWord(sample: Class): Finding | null {
  const openings = sample.gather((record) =>
    accountOf(record).picks.flatMap(({ moves: [first], scapegoat, candidates }) => {
      if (!first || !sample.counts(first.by)) return [];
      const own = first.at === first.seat;
      return [{ own, hit: first.at === scapegoat.seat, chance: 1 / candidates.length }];
    }),
  );
  if (openings.length === 0) return null;
  const gap = againstChance(openings);
  return sample.finding({
    chart: {
      id: "first-word",
      title: `The first person pointed at became the scapegoat in ${portion(openings, "round")}`,
      categoryLabel: "That person",
      ...shareBarsBesideChance("Rounds in which they became the scapegoat", "second", {
        "Was accused": openings.filter(({ own }) => !own),
        Volunteered: openings.filter(({ own }) => own),
      }),
    },
    counts: `the first player to be pointed at became the scapegoat in ${rateBesideChance(openings, "round")}`,
    gap,
    guess: guessShare(
      "How often did the first person pointed at end up as the scapegoat?",
      openings,
    ),
    teaching: TEACHING.firstWord,
  });
}
