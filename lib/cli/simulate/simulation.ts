// Plays many games. Each has a seed of its own, so the files do not depend on how the work is shared.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { projectPath } from "@/lib/db/project-path.js";
import { exportPart, joinParts, type ExportFile, type ExportPart } from "@/lib/exports/data/files";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";

export const HIGHEST_SEED = 2 ** 32 - 1;
/** Fewer games than this are over before a thread has warmed up. */
const GAMES_A_THREAD = 100;
const MOST_THREADS = 8;

export interface Batch {
  game: string;
  scenario: unknown;
  seats: number;
  bots: string;
  /** The number of its first table. */
  first: number;
  /** One per game. */
  seeds: number[];
}

export function seedsFrom(seed: number, games: number): number[] {
  const random = seededRandom(seed);
  return Array.from({ length: games }, () => random.int(0, HIGHEST_SEED));
}

export function* play(game: Game, { seats, bots, first, seeds }: Batch): Iterable<TableRecord> {
  const options = game.options.parse({});
  for (const [index, seed] of seeds.entries()) {
    const random = seededRandom(seed);
    yield playOut(game, {
      number: first + index,
      options,
      styles: dealStyles(game, bots, seats, random),
      random,
    });
  }
}

export async function playAndExport(game: Game, batch: Batch): Promise<ExportFile[]> {
  const { first, seeds } = batch;
  const threads = Math.min(
    availableParallelism(),
    MOST_THREADS,
    Math.ceil(seeds.length / GAMES_A_THREAD),
  );
  if (threads === 1) return joinParts(game, [exportPart(game, play(game, batch))]);
  const share = Math.ceil(seeds.length / threads);
  const parts = Array.from({ length: threads }, async (_, thread) => {
    const from = thread * share;
    const worker = new Worker(projectPath("dist/cli/simulation-worker.js"), {
      workerData: { ...batch, first: first + from, seeds: seeds.slice(from, from + share) },
      // A game makes much short-lived garbage.
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
    return ((await once(worker, "message")) as [ExportPart])[0];
  });
  return joinParts(game, await Promise.all(parts));
}
