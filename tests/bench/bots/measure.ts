// How strong a game's bots are, and how long their games last.

import { dealStyles, RANDOM_STYLE } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";

export interface Trial {
  seats: number;
  style: string;
  games: number;
  seed: number;
  /** Those that differ from the defaults. */
  options?: object;
}

export interface Score {
  wins: number;
  games: number;
}

export const ANY_ROLE = "any";

/** One bot of the style among random ones, taking each seat in turn. A shared win counts. */
export function strength(
  game: Game,
  { seats, style, games, seed, options: given }: Trial,
): Map<string, Score> {
  const random = seededRandom(seed);
  const options = game.options.parse(given ?? {});
  const byRole = new Map<string, Score>();
  for (let number = 1; number <= games; number++) {
    const seat = (number % seats) + 1;
    const styles = seatsUpTo(seats).map((each) => (each === seat ? style : RANDOM_STYLE));
    const { state } = playOut(game, { number, options, styles, random });
    const won = game.outcome(state)?.winners.includes(seat) ?? false;
    const role = game.report.identity?.(state, seat).role;
    for (const key of role ? [ANY_ROLE, role] : [ANY_ROLE]) {
      const score = byRole.get(key) ?? { wins: 0, games: 0 };
      byRole.set(key, { wins: score.wins + Number(won), games: score.games + 1 });
    }
  }
  return byRole;
}

export interface Lengths {
  /** The length in turns or rounds that this share of games did not exceed. */
  quantile(share: number): number;
  endings: Map<string, number>;
}

/** Whole tables of the style. */
export function lengths(game: Game, { seats, style, games, seed, options: given }: Trial): Lengths {
  const random = seededRandom(seed);
  const options = game.options.parse(given ?? {});
  const turns: number[] = [];
  const endings = new Map<string, number>();
  for (let number = 1; number <= games; number++) {
    const styles = dealStyles(game, style, seats, random);
    const { state } = playOut(game, { number, options, styles, random });
    const ending = game.outcome(state)?.ending ?? "unfinished";
    turns.push(game.report.turns(state));
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  turns.sort((a, b) => a - b);
  return { quantile: (share) => turns[Math.ceil(share * games) - 1] ?? 0, endings };
}
