// How long a game runs at each value of the option that sets its length, such as Promotion's goal.

import { lengthFieldOf } from "@/lib/engine/options";
import { TRIAL_GAMES, turnsWithin, type Length, type Lengths } from "@/lib/engine/slot";
import type { Launchable } from "@/lib/games/registry";
import type { TrialWorker } from "./trial-worker";

/** On a slow machine, or with a deck that drags, fewer games are played and the screen says so. */
const MS_A_VALUE = 6000;
const MOST_KEPT = 200;

/** The seeds are fixed, so a set of games is played only once, unless it was cut very short. */
const kept = new Map<string, Length[]>();

/** From the shortest up. A value that the other options rule out is left out. */
export async function lengthsOf(
  worker: TrialWorker,
  { game, scenario }: Launchable,
  { seats, options: others }: { seats: number; options: object },
  signal: AbortSignal,
): Promise<Lengths[]> {
  const { key = "", choices = [] } = lengthFieldOf(game.optionFields) ?? {};
  const all: Lengths[] = [];
  for (const { value } of choices) {
    const options = game.options.safeParse({ ...others, [key]: value }).data;
    if (!options) continue;
    const job = { game: game.about.id, scenario, seats, options, played: 0, ms: MS_A_VALUE };
    const name = JSON.stringify(job);
    const games = kept.get(name) ?? (await worker("measureLengths", job, signal));
    if (kept.size >= MOST_KEPT) kept.clear();
    if (games.length >= TRIAL_GAMES / 2) kept.set(name, games);
    all.push({ value, games });
    // If most of these games never end, longer ones will not.
    if (turnsWithin(games, 0.5) === null) break;
  }
  return all;
}
