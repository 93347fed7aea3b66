// Documents are made in a thread of their own, so that tables that are still playing do not stall.

import { on } from "node:events";
import { setImmediate as breathe } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { projectPath } from "@/lib/db/project-path.js";
import { Queue } from "@/lib/tables/queue";
import type { PersonalReport } from "@/lib/analysis/personal/report";
import type { Product } from "./formats";
import type { ExportData } from "./export-data";
import type { NamedReport, ExportJob, Part } from "./document-thread";

type OnPart = (bytes: Uint8Array) => void;

export type MakeDocument = (format: Product, exportData: ExportData) => Promise<Uint8Array>;

export interface DocumentWorker extends MakeDocument {
  report: (report: PersonalReport) => Promise<Uint8Array>;
  /** One ZIP, handed over as it is made. */
  reports: (files: NamedReport[], onPart: OnPart) => Promise<void>;
}

async function fill(worker: Worker, orders: ExportJob[], onPart: OnPart): Promise<void> {
  const parts = on(worker, "message", { close: ["exit"] }) as AsyncIterable<[Part]>;
  for (const body of orders) {
    worker.postMessage(body);
    // Copying a large class at one go would itself hold up the tables.
    await breathe();
  }
  for await (const [{ bytes, last }] of parts) {
    onPart(bytes);
    if (last) return;
  }
  throw new Error("The thread ended with no document.");
}

/**
 * It makes one document at a time, which leaves a two-core laptop a core for the class. The thread
 * is kept while jobs are waiting, since a whole class asks for its reports at once.
 */
export function createDocumentWorker(
  script = projectPath("dist/cli/document-worker.js"),
): DocumentWorker {
  const queue = new Queue();
  let worker: Worker | null = null;
  let waiting = 0;

  function run(orders: ExportJob[], onPart: OnPart): Promise<void> {
    waiting++;
    return queue.run(async () => {
      const thread = worker ?? new Worker(script);
      worker = null;
      try {
        await fill(thread, orders, onPart);
        if (waiting > 1) worker = thread;
      } finally {
        waiting--;
        if (!worker) await thread.terminate();
      }
    });
  }

  async function whole(orders: ExportJob[]): Promise<Uint8Array> {
    const parts: Uint8Array[] = [];
    await run(orders, (bytes) => parts.push(bytes));
    return new Uint8Array(Buffer.concat(parts));
  }

  const document: MakeDocument = (format, { tables, ...material }) =>
    whole([
      ...tables.map((table): ExportJob => ({ type: "table", table })),
      { type: "document", format, exportData: material },
    ]);
  return Object.assign(document, {
    report: (report: PersonalReport) => whole([{ type: "report", report }]),
    reports: (files: NamedReport[], onPart: OnPart) => run([{ type: "reports", files }], onPart),
  });
}
