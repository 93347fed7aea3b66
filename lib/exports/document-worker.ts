// Documents are made in a thread of their own, so that tables that are still playing do not stall.

import { setImmediate } from "node:timers/promises";
import { serialize } from "node:v8";
import { Piscina } from "piscina";
import type { PersonalReport } from "@/lib/analysis/personal/report";
import { projectPath } from "@/lib/db/project-path.js";
import type { ExportJob } from "./document-thread";
import type { ExportData } from "./export-data";
import type { Product } from "./formats";
import type { Handout } from "./pdf/handout";

export type MakeDocument = (format: Product, exportData: ExportData) => Promise<Uint8Array>;

export interface DocumentWorker extends MakeDocument {
  report: (report: PersonalReport) => Promise<Uint8Array>;
  handout: (handout: Handout) => Promise<Uint8Array>;
}

/** One thread leaves a two-core laptop a core for the class. It ends when idle, to free its memory. */
export function createDocumentWorker(
  filename = projectPath("dist/cli/document-worker.js"),
): DocumentWorker {
  const pool = new Piscina<ExportJob, Uint8Array>({
    filename,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 1000,
  });
  const document: MakeDocument = async (format, { tables, ...exportData }) => {
    const serializedTables: Uint8Array[] = [];
    // Copying a large class at one go would itself hold up the tables.
    for (const table of tables) serializedTables.push(await setImmediate(serialize(table)));
    return pool.run({ format, exportData, serializedTables });
  };
  return Object.assign(document, {
    report: (report: PersonalReport) => pool.run({ report }),
    handout: (handout: Handout) => pool.run({ handout }),
  });
}
