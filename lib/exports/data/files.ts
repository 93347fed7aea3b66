// The data export. An activity's download and `simulate` both come from here.

import { zipSync } from "fflate";
import type { Game } from "@/lib/engine/game";
import { sentences } from "@/lib/engine/report/findings/sample";
import type { Dataset, TableRecord } from "@/lib/engine/report/report";
import { coalitionsDataset } from "./coalitions";
import { seatsDataset, tablesDataset } from "./common-datasets";
import { csvHeader, csvLines, type CsvRow } from "./csv";

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
}

const AT = {
  at: "When it happened (ISO 8601, UTC). For a seat, when its game began; for a table or a result, the last event; for a coalition, when it formed; for a rating or an answer, when its survey was sent.",
};

export const CODEBOOK = { file: "codebook.csv", columns: ["file", "column", "meaning"] };

export function datasetsOf(game: Game): Dataset[] {
  return [
    tablesDataset(game),
    seatsDataset(game),
    coalitionsDataset(game),
    ...game.report.datasets,
  ];
}

/** Only a simulation has events with no time, and its tables are never mixed with live ones. */
export const isTimed = (record: TableRecord | undefined): boolean => record?.events[0]?.at !== null;

/** Each column's meaning, in the order of the file. */
export function columnsOf(dataset: Dataset, timed: boolean): Record<string, string> {
  const table = sentences("The table, from 1.", dataset.paperNote);
  return { table, ...dataset.columns, ...(timed ? AT : {}) };
}

export function rowsOf(dataset: Dataset, record: TableRecord): CsvRow[] {
  return dataset.rows(record).map((row) => ({
    table: record.number,
    ...row,
    at: row.at === null ? null : new Date(row.at).toISOString(),
  }));
}

export function codebookRows(
  datasets: Dataset[],
  timed: boolean,
): Record<"file" | "column" | "meaning", string>[] {
  return datasets.flatMap((dataset) =>
    Object.entries(columnsOf(dataset, timed)).map(([column, meaning]) => ({
      file: dataset.file,
      column,
      meaning,
    })),
  );
}

/** Some tables' rows, as CSV with no headings: one stretch of bytes a dataset. */
export interface ExportPart {
  timed: boolean;
  bodies: Uint8Array[];
}

const headingsOf = (dataset: Dataset, timed: boolean): string[] =>
  Object.keys(columnsOf(dataset, timed));

/** It reads each record once and keeps none, so a simulation may make them one at a time. */
export function exportPart(
  game: Game,
  records: Iterable<TableRecord>,
  datasets = datasetsOf(game),
): ExportPart {
  const sheets = datasets.map((dataset) => ({ dataset, lines: [] as Uint8Array[] }));
  let timed = true;
  for (const record of records) {
    timed = isTimed(record);
    for (const { dataset, lines } of sheets) {
      lines.push(Buffer.from(csvLines(headingsOf(dataset, timed), rowsOf(dataset, record))));
    }
  }
  return { timed, bodies: sheets.map(({ lines }) => Buffer.concat(lines)) };
}

export function joinParts(
  game: Game,
  parts: ExportPart[],
  datasets = datasetsOf(game),
): ExportFile[] {
  const timed = parts.every((part) => part.timed);
  const codebook = Buffer.from(csvLines(CODEBOOK.columns, codebookRows(datasets, timed)));
  return [
    ...datasets.map((dataset, index) =>
      csvFile(
        dataset.file,
        headingsOf(dataset, timed),
        parts.flatMap(({ bodies }) => bodies.slice(index, index + 1)),
      ),
    ),
    csvFile(CODEBOOK.file, CODEBOOK.columns, [codebook]),
  ];
}

export function exportFiles(
  game: Game,
  records: Iterable<TableRecord>,
  datasets = datasetsOf(game),
): ExportFile[] {
  return joinParts(game, [exportPart(game, records, datasets)], datasets);
}

export function exportZip(
  game: Game,
  records: Iterable<TableRecord>,
  datasets = datasetsOf(game),
): Uint8Array {
  const files = exportFiles(game, records, datasets);
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

function csvFile(name: string, columns: string[], parts: Uint8Array[]): ExportFile {
  return { name, bytes: Buffer.concat([Buffer.from(csvHeader(columns)), ...parts]) };
}
