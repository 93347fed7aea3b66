import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { findHeader, type Rows } from "./layout";
import { MOST_ROWS, MOST_UNPACKED_MEGABYTES, TOO_LONG } from "./limits";
import { tidyRows } from "./text";

/** Small, since a piece of a zip file can unpack to a thousand times its size. */
const PIECE = 4096;
/** The reader fills in every empty cell, up to the farthest that holds something. */
const MOST_CELLS = 5_000_000;

const UNREADABLE = "That file is not an Excel workbook, or is damaged. Save it as .xlsx or CSV.";

/** The first sheet that has a class list's headings, or else the first with anything in it. */
export async function rowsOfWorkbook(bytes: Uint8Array): Promise<Result<Rows>> {
  try {
    const parts = unpack(bytes);
    if (!parts) {
      return refuse(
        `That workbook is too large: it unpacks to over ${MOST_UNPACKED_MEGABYTES} MB.`,
      );
    }
    const extents = Object.values(parts).map((part) => extentOf(part.toString("latin1")));
    if (extents.some(({ rows }) => rows > MOST_ROWS)) return refuse(TOO_LONG);
    if (extents.reduce((sum, { rows, columns }) => sum + rows * columns, 0) > MOST_CELLS)
      return refuse("That workbook has too many cells. Copy the class list into a new one.");

    // Packed again, so that the reader sees only what was measured.
    const workbook = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    const sheets = workbook.map(({ data }) =>
      tidyRows(data.map((row) => row.map((cell) => String(cell ?? "")))),
    );
    return accept(sheets.find(findHeader) ?? sheets.find(({ length }) => length > 0) ?? []);
  } catch {
    return refuse(UNREADABLE);
  }
}

/** Null past the limit. It counts what comes out, since the sizes that a file states may be false. */
function unpack(bytes: Uint8Array): Record<string, Buffer> | null {
  const parts: Record<string, Buffer> = {};
  let room = MOST_UNPACKED_MEGABYTES * 1024 * 1024;
  const unzip = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      room -= piece.length;
      pieces.push(piece);
      if (isLast && /\.(xml|rels)$/.test(file.name)) parts[file.name] = withoutEmptyRows(pieces);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && room >= 0; at += PIECE)
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return room >= 0 ? parts : null;
}

/** Formatting alone can leave cells and rows as far down as a sheet goes. */
function withoutEmptyRows(pieces: Uint8Array[]): Buffer {
  const xml = Buffer.concat(pieces).toString("latin1");
  return Buffer.from(
    xml.replace(/<c [^<>]*\/>/g, "").replace(/<row [^<>]*(\/>|><\/row>)/g, ""),
    "latin1",
  );
}

function extentOf(xml: string): { rows: number; columns: number } {
  const extent = { rows: 0, columns: 0 };
  for (const [, letters = "", row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    extent.rows = Math.max(extent.rows, Number(row));
    extent.columns = Math.max(extent.columns, column);
  }
  return extent;
}
