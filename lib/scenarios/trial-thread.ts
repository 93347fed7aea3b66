// Bots play a case, so that its author can see how it goes. It is bundled with the command line.

import { mean, sum } from "es-toolkit";
import { rounded, type Case } from "@/lib/cases/case";
import { DealSpace } from "@/lib/cases/deal-space";
import { TRIAL_GAMES } from "@/lib/cases/limits";
import { dealStyles, MIXED_STYLE } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { buildGame } from "@/lib/games/registry";

export interface Trial {
  deals: number;
  /** For each role, over all games, with or without a deal. */
  meanPoints: number[];
  /** Null for a coalition case, or with no deal. */
  frontier: {
    deals: number;
    /** What a deal's total could have gained at no cost to anyone, on average. */
    meanLeft: number;
  } | null;
}

/** The seeds are fixed, so that a change in the figures comes from a change in the case. */
export default function playTrial(scenario: Case): Trial {
  const game = buildGame({ game: "case", scenario });
  const options = game.options.parse({});
  const outcomes = Array.from({ length: TRIAL_GAMES }, (_, index) => {
    const random = seededRandom(index + 1);
    const styles = dealStyles(game, MIXED_STYLE, scenario.roles.length, random);
    return game.outcome(playOut(game, { number: index + 1, options, styles, random }).state);
  });
  const deals = outcomes.flatMap((each) => (each?.ending === "deal" ? [each.scores ?? []] : []));
  return {
    deals: deals.length,
    meanPoints: scenario.roles.map((_, role) =>
      mean(outcomes.map((outcome) => outcome?.scores?.[role] ?? 0)),
    ),
    frontier: scenario.issues && deals.length > 0 ? nearness(new DealSpace(scenario), deals) : null,
  };
}

function nearness(space: DealSpace, deals: number[][]): Trial["frontier"] {
  const frontier = space.frontier().map((deal) => space.pointsOf(deal));
  const left = deals.map((own) =>
    frontier
      .filter((other) => other.every((points, role) => points >= (own[role] ?? 0)))
      .reduce((most, other) => Math.max(most, rounded(sum(other) - sum(own))), 0),
  );
  return { deals: left.filter((points) => points === 0).length, meanLeft: mean(left) };
}
