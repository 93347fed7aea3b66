// How long a game runs at a table of some size, with some options.

import type { TrialTable } from "@/lib/engine/bots/trial";
import { TRIAL_GAMES, type Length } from "@/lib/engine/optional/slot";
import type { Launchable } from "@/lib/games/registry";
import type { TrialWorker } from "./trial-worker";

/** On a slow machine, or with a deck that drags, fewer games are played and the screen says so. */
const MOST_MS = 6000;
const MOST_KEPT = 200;

/** The seeds are fixed, so a set of games is played only once, unless it was cut very short. */
const kept = new Map<string, Length[]>();

/** Empty if the options do not go together. */
export async function lengthsOf(
  worker: TrialWorker,
  { game, scenario }: Launchable,
  { seats, options: asked }: TrialTable,
  signal: AbortSignal,
): Promise<Length[]> {
  const options = game.options.safeParse(asked).data;
  if (!options) return [];
  const job = { game: game.about.id, scenario, seats, options, played: 0, ms: MOST_MS };
  const name = JSON.stringify(job);
  const games = kept.get(name) ?? (await worker("measureLengths", job, signal));
  if (kept.size >= MOST_KEPT) kept.clear();
  if (games.length >= TRIAL_GAMES / 2) kept.set(name, games);
  return games;
}
