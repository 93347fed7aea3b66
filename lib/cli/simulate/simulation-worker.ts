import { parentPort, workerData } from "node:worker_threads";
import { exportPart } from "@/lib/exports/data/files";
import { findGame } from "@/lib/games/registry";
import { play, type Batch } from "./simulation";

const batch = workerData as Batch;
const game = findGame(batch.game);
if (!game) throw new Error(`There is no game ${batch.game}.`);
parentPort?.postMessage(exportPart(game, play(game, batch)));
