import { mean } from "es-toolkit";
import type { Case } from "@/lib/cases/case";
import { DealSpace } from "@/lib/cases/deal-space";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { negotiationCase } from "@/lib/games/case/game";
import { dealOf, type State } from "@/lib/games/case/state";

/** `styles` is one style for the whole table, `mixed`, or one for each role. */
export function botTables(scenario: Case, styles: string | string[], games: number, seed = 1) {
  const game = negotiationCase.build(scenario);
  const random = seededRandom(seed);
  return Array.from({ length: games }, (_, index) =>
    playOut(game, {
      number: index + 1,
      options: game.options.parse({}),
      styles: Array.isArray(styles)
        ? styles
        : dealStyles(game, styles, scenario.roles.length, random),
      random,
    }),
  );
}

/** `left` is the most that could be added to the total, on average, at no role's cost. */
export function measureDeals(scenario: Case, states: State[]) {
  const deals = states.flatMap((state) => dealOf(state)?.terms ?? []);
  const space = new DealSpace(scenario);
  const left = deals.flatMap((terms) => {
    if (!("deal" in terms)) return [];
    const index = space.indexOf(terms.deal);
    const own = space.pointsOf(index);
    const better = space
      .frontier()
      .filter((other) => space.pointsOf(other).every((points, role) => points >= own[role]!));
    return Math.max(...better.map((other) => space.totalOf(other))) - space.totalOf(index);
  });
  return {
    deals: deals.length / states.length,
    onFrontier: mean(left.map((points) => Number(points === 0))),
    left: mean(left),
    offers: mean(states.map(({ offers }) => offers.length)),
  };
}
