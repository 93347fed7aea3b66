// Loaded into the app, which then answers SIGUSR2 by collecting its garbage and printing its heap.

import { setTimeout as sleep } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";

process.on("SIGUSR2", async () => {
  // What one collection frees may let go of more, once its finalizers have run.
  for (let round = 0; round < 3; round++) await sleep(100, globalThis.gc());
  console.log(`heap ${getHeapStatistics().used_heap_size} bytes`);
});
