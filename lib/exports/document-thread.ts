// The thread that makes documents, one job after another. It is bundled with the command line.

import { parentPort } from "node:worker_threads";
import { Zip, ZipDeflate } from "fflate";
import type { PersonalReport } from "@/lib/analysis/personal/report";
import { makeDocument } from "./document";
import type { Product } from "./formats";
import type { ExportData, TableExportData } from "./export-data";

export interface NamedReport {
  name: string;
  report: PersonalReport;
}

export type ExportJob =
  /** A document's tables go ahead of it, one at a time. They get no answer. */
  | { type: "table"; table: TableExportData }
  | { type: "document"; format: Product; exportData: Omit<ExportData, "tables"> }
  | { type: "report"; report: PersonalReport }
  | { type: "reports"; files: NamedReport[] };

/** One chunk of the requested file. */
export interface Part {
  bytes: Uint8Array;
  last: boolean;
}

/** Info-ZIP garbles a name such as Ольга unless its entry says that it was made on Unix. */
const UNIX_FILE = { os: 3, attrs: 0o644 << 16 };

const tables: TableExportData[] = [];

const send = (bytes: Uint8Array, last = true): void =>
  parentPort?.postMessage({ bytes, last } satisfies Part);

const pdfOf = async (report: PersonalReport): Promise<Uint8Array> =>
  (await import("./pdf/personal-report")).personalPdf(report);

async function zipReports(files: NamedReport[]): Promise<void> {
  const zip = new Zip((error, bytes, last) => {
    if (error) throw error;
    send(bytes, last);
  });
  for (const { name, report } of files) {
    const pdf = await pdfOf(report);
    const entry = new ZipDeflate(name, { level: 1 });
    Object.assign(entry, UNIX_FILE);
    zip.add(entry);
    entry.push(pdf, true);
  }
  zip.end();
}

parentPort?.on("message", async (body: ExportJob) => {
  switch (body.type) {
    case "table":
      return void tables.push(body.table);
    case "document":
      return send(
        await makeDocument(body.format, { ...body.exportData, tables: tables.splice(0) }),
      );
    case "report":
      return send(await pdfOf(body.report));
    case "reports":
      return zipReports(body.files);
  }
});
