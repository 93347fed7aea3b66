// Documents are made in a thread of their own, so that tables that are still playing do not stall.

import { setImmediate as breathe } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { projectPath } from "@/lib/db/project-path.js";
import { Queue } from "@/lib/tables/queue";
import type { Product } from "./formats";
import type { Material } from "./material";
import type { Order } from "./worker";

export type Press = (format: Product, material: Material) => Promise<Uint8Array>;

async function inWorker(script: string, { format, material }: Order): Promise<Uint8Array> {
  const workerData: Order = { format, material: { ...material, tables: [] } };
  const worker = new Worker(script, { workerData });
  const made = new Promise<Uint8Array>((resolve, reject) => {
    worker.once("message", resolve).once("error", reject);
    worker.once("exit", () => reject(new Error("The thread ended with no document.")));
  });
  // Copying a large class at one go would itself hold up the tables.
  async function send(): Promise<void> {
    for (const table of [...material.tables, null]) {
      worker.postMessage(table);
      await breathe();
    }
  }
  try {
    return (await Promise.all([made, send()]))[0];
  } finally {
    await worker.terminate();
  }
}

/** It makes one document at a time, which leaves a two-core laptop a core for the class. */
export function createPress(script = projectPath("dist/cli/document-worker.js")): Press {
  const queue = new Queue();
  return (format, material) => queue.run(() => inWorker(script, { format, material }));
}
