// Bots play a scenario, to show how it goes or how long it runs. It is bundled with the command line.

import { trialLength, type TrialTable } from "@/lib/engine/bots/trial";
import { TRIAL_GAMES, type Length } from "@/lib/engine/optional/slot";
import { buildGame } from "@/lib/games/registry";
import { authoringOf } from "./own";

export interface TrialJob {
  game: string;
  scenario: unknown;
  /** How many of the games have been played already. */
  played: number;
  /** No game is begun after this long, though one is always played. */
  ms: number;
}

/** The next games of the trial that the scenario's editor offers. */
export const playTrial = (job: TrialJob): unknown[] =>
  playOn(job, authoringOf(job.game).trial(buildGame(job), job.scenario));

export function measureLengths(job: TrialJob & TrialTable): Length[] {
  const game = buildGame(job);
  return playOn(job, (number) => trialLength(game, job, number));
}

function playOn<Game>({ played, ms }: TrialJob, play: (number: number) => Game): Game[] {
  const end = performance.now() + ms;
  const games: Game[] = [];
  do games.push(play(played + games.length + 1));
  while (played + games.length < TRIAL_GAMES && performance.now() < end);
  return games;
}
