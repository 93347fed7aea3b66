import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { projectPath } from "./project-path.js";

export interface PgliteThread {
  /** Sends whole wire-protocol messages, and gives all that Postgres says in reply. */
  exchange(request: Uint8Array): Promise<Uint8Array>;
  stop(): Promise<void>;
}

/**
 * Starts PGlite on the cluster in `folder`. Postgres stops when it cannot write its log, as on a
 * full disk. The next request then starts it again, and it recovers.
 */
export async function startPglite(folder: string): Promise<PgliteThread> {
  let running: Promise<Worker> | null = null;

  const waiting: { resolve(reply: Uint8Array): void; reject(error: Error): void }[] = [];

  function worker(): Promise<Worker> {
    return (running ??= new Promise((resolve, reject) => {
      const thread = new Worker(projectPath("lib/db/pglite-worker.js"), { workerData: { folder } });
      thread.on("error", reject).on("message", (reply: Uint8Array | "ready") => {
        if (reply === "ready") resolve(thread);
        else waiting.shift()?.resolve(reply);
      });
      thread.once("exit", () => {
        running = null;
        const stopped = new Error("Postgres stopped; the disk may be full");
        for (const each of [{ reject }, ...waiting.splice(0)]) each.reject(stopped);
      });
    }));
  }

  await worker();
  return {
    async exchange(request) {
      (await worker()).postMessage(request);
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    async stop() {
      const thread = await running?.catch(() => null);
      if (!thread) return;
      thread.postMessage("close");
      await once(thread, "exit");
    },
  };
}
