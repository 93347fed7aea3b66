// Simulated tables for measuring the detector of coalitions, and its score on them.

import { knownTo, type Known } from "@/lib/analysis/measures/known";
import { momentsOf } from "@/lib/analysis/measures/moments";
import { observedCoalitions } from "@/lib/analysis/measures/observed";
import { dealStyles, MIXED_STYLE } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { LAST_ROUND, playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { withPair } from "./plant";

/** About what a class plays of Promotion in 40 minutes. The round in hand is then finished. */
const LAST_TURN = 60;

export interface Trial {
  seats: number;
  style: string;
  /** Whether the bots forget how they have been treated, and so return no favour. */
  forgetful: boolean;
  planted: boolean;
  games: number;
  seed: number;
}

export interface Sample {
  known: Known;
  /** Empty when none was planted. */
  pair: Seat[];
}

export function samples(
  game: Game,
  { seats, style, forgetful, planted, games, seed }: Trial,
): Sample[] {
  const random = seededRandom(seed);
  const options = game.options.parse({});
  const timed: Game = {
    ...game,
    round: (state) => (game.report.turns(state) >= LAST_TURN ? LAST_ROUND : game.round(state)),
  };
  return seatsUpTo(games).map((number) => {
    const pair = planted ? random.shuffle(seatsUpTo(seats)).slice(0, 2) : [];
    const styles = dealStyles(game, style, seats, random);
    const record = playOut(withPair(timed, pair, forgetful), { number, options, styles, random });
    return { known: knownTo("instructor", game, record), pair };
  });
}

/** The tables at which the pair, or with no pair anyone, was shown as a coalition by this turn. */
export function flagged(tables: Sample[], byTurn = Infinity): number {
  return tables.filter(({ known, pair }) =>
    observedCoalitions(known).some(
      ({ members, from }) => from.turn <= byTurn && pair.every((seat) => members.includes(seat)),
    ),
  ).length;
}

/** The mean number of each moment in whole games of the bots as they are, alliances and all. */
export function momentRates(
  game: Game,
  { seats, games, seed }: Pick<Trial, "seats" | "games" | "seed">,
) {
  const random = seededRandom(seed);
  const options = game.options.parse({});
  const means = new Map<string, number>();
  for (const number of seatsUpTo(games)) {
    const styles = dealStyles(game, MIXED_STYLE, seats, random);
    const record = playOut(game, { number, options, styles, random });
    for (const { title } of momentsOf(knownTo("instructor", game, record))) {
      means.set(title, (means.get(title) ?? 0) + 1 / games);
    }
  }
  return [...means].sort(([, a], [, b]) => b - a);
}
