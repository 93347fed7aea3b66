import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { log } from "@/lib/log";
import { projectPath } from "./project-path.js";

export interface PgliteThread {
  /** Sends whole wire-protocol messages, and gives all that Postgres says in reply. */
  exchange(request: Uint8Array): Promise<Uint8Array>;
  stop(): Promise<void>;
}

/** Starts PGlite on the cluster in `folder`, or in memory when that is null. */
export async function startPglite(folder: string | null): Promise<PgliteThread> {
  const worker = new Worker(projectPath("lib/db/pglite-worker.js"), { workerData: { folder } });
  await new Promise((resolve, reject) => {
    worker.once("message", resolve).once("error", reject);
    worker.once("exit", () => reject(new Error("Postgres stopped while starting")));
  });
  worker
    .on("error", (error) => log.error({ error }, "The embedded database failed."))
    .on("exit", crash);

  const waiting: ((reply: Uint8Array) => void)[] = [];
  worker.on("message", (reply: Uint8Array) => waiting.shift()?.(reply));

  return {
    exchange(request) {
      worker.postMessage(request);
      return new Promise((resolve) => waiting.push(resolve));
    },
    async stop() {
      worker.off("exit", crash).postMessage("close");
      await once(worker, "exit");
    },
  };
}

/**
 * Nothing can be saved any more, and only a new start recovers the cluster from its log. Throwing
 * would not do: Next swallows uncaught errors, and every request would then wait for ever.
 */
function crash(): never {
  log.fatal("The embedded database stopped. Check that the disk has room, and start again.");
  process.exit(1);
}
