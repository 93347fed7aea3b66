// The data export. An activity's download and `simulate` both come from here.

import { zipSync } from "fflate";
import type { Game } from "@/lib/engine/game";
import type { Dataset, TableRecord } from "@/lib/engine/report";
import { coalitionsDataset } from "./coalitions";
import { seatsDataset, tablesDataset } from "./common-datasets";
import { csvHeader, csvLines } from "./csv";

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
}

const TABLE = { table: "The table, from 1." };
const AT = {
  at: "When it happened (ISO 8601, UTC). For a seat, when its game began; for a table, its last event; for a coalition, when it formed.",
};

/** It reads each record once and keeps none, so a simulation may make them one at a time. */
export function exportFiles(game: Game, records: Iterable<TableRecord>): ExportFile[] {
  const sheets = [
    tablesDataset(game),
    seatsDataset(game),
    coalitionsDataset(game),
    ...game.report.datasets,
  ].map((dataset) => ({ dataset, parts: [] as Uint8Array[] }));
  let timed: boolean | undefined;
  for (const record of records) {
    // Only a simulation has events with no time, and its tables are never mixed with live ones.
    timed ??= record.events[0]?.at !== null;
    for (const { dataset, parts } of sheets) parts.push(linesOf(dataset, record, timed));
  }

  const files: ExportFile[] = [];
  const codebook = [];
  for (const { dataset, parts } of sheets) {
    const columns = columnsOf(dataset, timed ?? true);
    files.push(csvFile(dataset.file, Object.keys(columns), parts));
    for (const [column, meaning] of Object.entries(columns)) {
      codebook.push({ file: dataset.file, column, meaning });
    }
  }
  const headings = ["file", "column", "meaning"];
  return [...files, csvFile("codebook.csv", headings, [Buffer.from(csvLines(headings, codebook))])];
}

export function exportZip(game: Game, records: Iterable<TableRecord>): Uint8Array {
  return zipSync(
    Object.fromEntries(exportFiles(game, records).map(({ name, bytes }) => [name, bytes])),
  );
}

function columnsOf(dataset: Dataset, timed: boolean): Record<string, string> {
  return { ...TABLE, ...dataset.columns, ...(timed ? AT : {}) };
}

function linesOf(dataset: Dataset, record: TableRecord, timed: boolean): Uint8Array {
  const rows = dataset.rows(record).map((row) => ({
    table: record.number,
    ...row,
    at: row.at === null ? null : new Date(row.at).toISOString(),
  }));
  return Buffer.from(csvLines(Object.keys(columnsOf(dataset, timed)), rows));
}

function csvFile(name: string, columns: string[], parts: Uint8Array[]): ExportFile {
  return { name, bytes: Buffer.concat([Buffer.from(csvHeader(columns)), ...parts]) };
}
