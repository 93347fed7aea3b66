import { unzipSync } from "fflate";
import writeExcelFile, { type Sheet } from "write-excel-file/node";
import type { Cell, Dataset, TableRecord } from "@/lib/engine/report/report";
import { plainXmlText } from "@/lib/charts/picture/xml";
import type { CsvRow } from "./csv";
import { CODEBOOK, codebookRows, columnsOf, isTimed, rowsOf } from "./files";
import { reproducibleZip } from "../reproducible-zip";

type Page = Sheet<Buffer>;

/** In letters. */
const WIDEST_COLUMN = 60;
const FONT = { fontFamily: "Calibri", fontSize: 11 };
const HEADING = { fontWeight: "bold", backgroundColor: "#ece5d6" } as const;
/** A heading stands over its values, and text clear of the numbers before it. */
const TEXT = { align: "left", indent: 1 } as const;
const NUMBERS = { align: "right" } as const;

const sheetName = (file: string): string => file.replace(/\.csv$/, "");

/** Text is stored as text, so nothing that a student typed can run as a formula. */
function cellOf(value: Cell = null): string | number | null {
  if (typeof value === "string") return plainXmlText(value);
  return typeof value === "boolean" ? Number(value) : value;
}

function page(file: string, headings: string[], rows: CsvRow[]): Page {
  const widths = headings.map((heading) =>
    rows.reduce((most, row) => Math.max(most, `${row[heading] ?? ""}`.length), heading.length),
  );
  const isText = (heading: string): boolean => rows.some((row) => typeof row[heading] === "string");
  return {
    sheet: sheetName(file),
    stickyRowsCount: 1,
    columns: widths.map((width) => ({ width: Math.min(width, WIDEST_COLUMN) + 3 })),
    data: [
      headings.map((value) => ({ value, ...HEADING, ...(isText(value) ? TEXT : NUMBERS) })),
      ...rows.map((row) =>
        headings.map((heading) => {
          const value = cellOf(row[heading]);
          return typeof value === "string"
            ? { value, ...TEXT, wrap: value.length > WIDEST_COLUMN }
            : value;
        }),
      ),
    ],
  };
}

async function write(pages: Page[]): Promise<Uint8Array> {
  return reproducibleZip(unzipSync(await writeExcelFile(pages, FONT).toBuffer()));
}

export function dataWorkbook(datasets: Dataset[], records: TableRecord[]): Promise<Uint8Array> {
  const timed = isTimed(records[0]);
  const pages = datasets.map((dataset) => {
    const rows = records.flatMap((record) => rowsOf(dataset, record));
    return page(dataset.file, Object.keys(columnsOf(dataset, timed)), rows);
  });
  const meanings = codebookRows(datasets, timed).map((row) => ({
    ...row,
    sheet: sheetName(row.file),
  }));
  return write([...pages, page(CODEBOOK.file, ["sheet", "column", "meaning"], meanings)]);
}

/** The one sheet behind a PowerPoint chart. */
export function plainWorkbook(columns: Cell[][]): Promise<Uint8Array> {
  const length = Math.max(...columns.map((column) => column.length));
  const data = Array.from({ length }, (_, row) => columns.map((column) => cellOf(column[row])));
  return write([{ sheet: "Sheet1", data }]);
}
