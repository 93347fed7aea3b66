// The one way in for a class list, from the lobby and from the command line.

import iconv from "iconv-lite";
import { detect } from "jschardet";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { guessLayout, type Rows, type Sheet } from "./layout";
import { MOST_BYTES, TOO_LARGE } from "./limits";
import { NO_PEOPLE } from "./people";
import { rowsOfText } from "./text";
import { rowsOfWorkbook } from "./workbook";

const NOT_TEXT = refuse("That file is neither plain text nor a workbook. Save it as .xlsx or CSV.");

/** It goes by what is in a file, since Blackboard names its text files `.xls`. */
export async function readFile(bytes: Buffer, codePage: string): Promise<Result<Sheet>> {
  if (bytes.length > MOST_BYTES) return refuse(TOO_LARGE);
  if (bytes.length === 0) return refuse(NO_PEOPLE);
  const start = bytes.toString("latin1", 0, 4);
  if (start === "PK\x03\x04") return sheetOf(await rowsOfWorkbook(bytes));
  if (start === "\xd0\xcf\x11\xe0") {
    return refuse("That is an old binary .xls file, or has a password. Save it as .xlsx or CSV.");
  }
  const { encoding } = detect(bytes, { detectEncodings: ["utf-8", "utf-16", codePage] });
  return encoding ? readText(iconv.decode(bytes, encoding)) : NOT_TEXT;
}

export function readText(text: string): Result<Sheet> {
  if (/^\s*(%PDF|\{\\rtf|<[?!]|<html|<table)/i.test(text.slice(0, 100)) || text.includes("\0"))
    return NOT_TEXT;
  return sheetOf(rowsOfText(text));
}

function sheetOf(rows: Result<Rows>): Result<Sheet> {
  if (!rows.ok) return rows;
  if (rows.value.length === 0) return refuse(NO_PEOPLE);
  return accept({ rows: rows.value, layout: guessLayout(rows.value) });
}
