// What the document worker's thread runs. It is bundled with the command line.

import { deserialize } from "node:v8";
import type { PersonalReport } from "@/lib/analysis/personal/report";
import { makeDocument } from "./document";
import type { ExportData, TableExportData } from "./export-data";
import type { Product } from "./formats";
import type { Handout } from "./pdf/handout";

export type ExportJob =
  | { report: PersonalReport }
  | { handout: Handout }
  | { format: Product; exportData: Omit<ExportData, "tables">; serializedTables: Uint8Array[] };

export default async function run(job: ExportJob): Promise<Uint8Array> {
  if ("report" in job) return (await import("./pdf/personal-report")).personalPdf(job.report);
  if ("handout" in job) return (await import("./pdf/handout")).handoutPdf(job.handout);
  const tables = job.serializedTables.map((bytes) => deserialize(bytes) as TableExportData);
  return makeDocument(job.format, { ...job.exportData, tables });
}
