// A process of its own, which workbook.ts can end: a workbook comes in, and its sheets go out as JSON.

import { buffer } from "node:stream/consumers";
import readXlsxFile from "read-excel-file/node";

const [rows, columns, characters] = process.argv.slice(2).map(Number);

/** @param {unknown} cell */
const textOf = (cell) => String(cell ?? "").slice(0, characters);

try {
  const sheets = (await readXlsxFile(await buffer(process.stdin))).map(({ data }) =>
    data.slice(0, rows).map((row) => row.slice(0, columns).map(textOf)),
  );
  process.stdout.write(JSON.stringify(sheets));
} catch {
  process.stdout.write("null");
}
