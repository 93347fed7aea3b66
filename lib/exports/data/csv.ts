import { stringify, type Options } from "csv-stringify/sync";
import type { Cell } from "@/lib/engine/report/report";

export type CsvRow = Record<string, Cell>;

const OPTIONS = {
  record_delimiter: "windows",
  // Naming a delimiter turns this off, which would leave a lone line feed in a name unquoted.
  quote_record_delimiter: true,
  // A spreadsheet would run text that starts like a formula. Numbers keep their minus sign.
  escape_formulas: true,
  cast: { boolean: (value: boolean) => (value ? "1" : "0") },
} as const;

/** A file's first line. The byte order mark tells Excel that the file is UTF-8. */
export function csvHeader(columns: string[]): string {
  return stringify([columns], { ...OPTIONS, bom: true });
}

export function csvLines(columns: string[], rows: CsvRow[]): string {
  return stringify(
    rows.map((row) => columns.map((column) => row[column])),
    OPTIONS,
  );
}

export type CsvStyle = Pick<Options, "bom" | "quoted" | "quoted_empty">;

/** A whole file, whose first row is its header. */
export function csvFile(rows: Cell[][], style: CsvStyle = {}): string {
  return stringify(rows, { ...OPTIONS, bom: true, ...style });
}
