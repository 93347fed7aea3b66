import { parentPort, workerData } from "node:worker_threads";
import { exportPart } from "@/lib/exports/data/files";
import { buildGame } from "@/lib/games/registry";
import { play, type Batch } from "./simulation";

const batch = workerData as Batch;
const game = buildGame(batch);
parentPort?.postMessage(exportPart(game, play(game, batch)));
