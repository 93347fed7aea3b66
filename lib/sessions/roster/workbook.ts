import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Unzip, UnzipInflate, zipSync } from "fflate";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { findHeader, type Rows } from "./layout";
import { COLUMNS_READ, LONGEST_CELL, MOST_ROWS, MOST_UNPACKED_MEGABYTES, TOO_LONG } from "./limits";
import { tidyRows } from "./text";

/** Small, since a piece of a zip file can unpack to a thousand times its size. */
const PIECE = 4096;
const MOST_UNPACKED_BYTES = MOST_UNPACKED_MEGABYTES * 1024 * 1024;
const READER = { heapMegabytes: 200, ms: 10_000 };

const UNREADABLE = refuse(
  "That file is not an Excel workbook, or is damaged. Save it as .xlsx or CSV.",
);
const TOO_HEAVY = refuse("That workbook is too much to read. Copy the class list into a new one.");

/** The first sheet that has a class list's headings, or else the first with anything in it. */
export async function rowsOfWorkbook(bytes: Uint8Array): Promise<Result<Rows>> {
  const measured = repack(bytes);
  const read = measured.ok ? await sheetsOf(measured.value) : measured;
  if (!read.ok) return read;
  if (read.value.some(({ length }) => length > MOST_ROWS)) return refuse(TOO_LONG);
  const sheets = read.value.map(tidyRows);
  return accept(sheets.find(findHeader) ?? sheets.find(({ length }) => length > 0) ?? []);
}

/**
 * The reader fills in every cell up to the farthest one named, so a few bytes can cost it gigabytes
 * or hours. It runs apart from the app, where it cannot hold up or end a class.
 */
async function sheetsOf(workbook: Uint8Array): Promise<Result<Rows[]>> {
  // By a name in package.json, since this file may be in Next's bundle or in the command line's.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const reading = promisify(execFile)(
    process.execPath,
    [
      `--max-old-space-size=${READER.heapMegabytes}`,
      resolve("#workbook-reader"),
      ...[MOST_ROWS + 1, COLUMNS_READ, LONGEST_CELL].map(String),
    ],
    { timeout: READER.ms, maxBuffer: MOST_UNPACKED_BYTES },
  );
  reading.child.stdin?.on("error", () => undefined).end(workbook);
  const printed = await reading.catch(() => null);
  if (!printed) return TOO_HEAVY;
  const sheets = JSON.parse(printed.stdout) as Rows[] | null;
  return sheets ? accept(sheets) : UNREADABLE;
}

/** Packed again, so that the reader sees only what was measured. */
function repack(bytes: Uint8Array): Result<Uint8Array> {
  try {
    const parts = unpack(bytes);
    return parts
      ? accept(zipSync(parts, { level: 0 }))
      : refuse(`That workbook is too large: it unpacks to over ${MOST_UNPACKED_MEGABYTES} MB.`);
  } catch {
    return UNREADABLE;
  }
}

/** Null past the limit. It counts what comes out, since the sizes that a file states may be false. */
function unpack(bytes: Uint8Array): Record<string, Buffer> | null {
  const parts: Record<string, Buffer> = {};
  let room = MOST_UNPACKED_BYTES;
  const unzip = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      room -= piece.length;
      pieces.push(piece);
      if (isLast && /\.(xml|rels)$/.test(file.name)) parts[file.name] = Buffer.concat(pieces);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && room >= 0; at += PIECE)
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return room >= 0 ? parts : null;
}
