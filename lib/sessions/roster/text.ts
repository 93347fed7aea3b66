// Splits text into rows: a table under any usual separator, a mail program's list, or plain names.

import Papa from "papaparse";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { addressIn, couldBeName, tidy } from "./cells";
import { findHeader, type Rows } from "./layout";
import { COLUMNS_READ, MOST_ROWS, TOO_LONG } from "./limits";
import { headsTeams, isTeamsOverLines, namesIn } from "./teams";

/** A tab comes first, so that a lone column of "Last, First" is not split. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE = 50_000;
/** The lookbehind keeps a long run of separators from being scanned once for each of them. */
const TRAILING = /(?<![;,\s])[;,\s]+$/;

export function tidyRows(rows: Rows): Rows {
  const tidied = rows
    .map((row) => row.slice(0, COLUMNS_READ).map(tidy))
    // A ruled line parts rows as an empty one does.
    .map((row) => (row.some((cell) => !/^[-=_]*$/.test(cell)) ? row : []));
  const last = tidied.findLastIndex(({ length }) => length > 0);
  const parted = tidied
    .slice(0, last + 1)
    .filter((row, index) => row.length > 0 || tidied[index - 1]?.length);
  // Gaps after every row, as a paste from a web page has, part nothing.
  const isSpacedOut = parted.every((row, index) => (row.length === 0) === (index % 2 === 1));
  return isSpacedOut ? parted.filter(({ length }) => length > 0) : parted;
}

export function rowsOfText(whole: string): Result<Rows> {
  const text = whole.replace(/\r\n?/g, "\n").trimEnd();
  const lines = text.split("\n", MOST_ROWS + 1);
  if (lines.length > MOST_ROWS) return refuse(TOO_LONG);

  const headed = separatorOfHeader(text.slice(0, SAMPLE));
  if (headed) return table(text, headed);
  if (/<[^<>@\s]+@[^<>\s]+>/.test(text.slice(0, SAMPLE))) return listed(recipients(text));

  const written = lines.map((line) => line.replace(TRAILING, "")).filter(Boolean);
  const [only] = written;
  if (only && written.length === 1 && /;|,.*,/.test(only) && !only.includes("@"))
    return listed(
      only.split(only.includes(";") ? ";" : ",", MOST_ROWS + 1).map((name) => [unquoted(name)]),
    );
  if (isTeamsOverLines(written))
    return listed(written.flatMap((line) => namesIn(line).map((name) => [name])));
  const separator = SEPARATORS.find(
    (each) => written.filter((line) => splits(line, each)).length >= written.length / 2,
  );
  return separator
    ? table(text, separator)
    : listed(lines.map((line) => [unquoted(line.replace(TRAILING, ""))]));
}

/** Papa's own guess fails when names hold commas. The right separator is the one that the header reads under. */
function separatorOfHeader(sample: string): string | undefined {
  return SEPARATORS.map((delimiter) => ({
    delimiter,
    score: scoreOf(tidyRows(Papa.parse<string[]>(sample, { delimiter }).data)),
  }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)[0]?.delimiter;
}

function scoreOf(rows: Rows): number {
  return findHeader(rows)?.score ?? Number(rows.slice(0, 10).some(headsTeams));
}

function table(text: string, delimiter: string): Result<Rows> {
  // A space after the separator would hide a cell's opening quote.
  const { data, errors } = Papa.parse<string[]>(
    text.replaceAll(`${delimiter} "`, `${delimiter}"`),
    {
      delimiter,
    },
  );
  const [error] = errors;
  return error
    ? refuse(
        `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed, or is out of place.`,
      )
    : accept(tidyRows(data));
}

function listed(rows: Rows): Result<Rows> {
  return rows.length > MOST_ROWS ? refuse(TOO_LONG) : accept(tidyRows(rows));
}

/** The comma of "Last, First" does not split a line. */
function splits(line: string, separator: string): boolean {
  const parts = line
    .trim()
    .replace(/"[^"]*"/g, "quoted")
    .split(separator);
  if (parts.length < 2) return false;
  return separator !== "," || /,\S/.test(line) || !parts.every(couldBeName);
}

function recipients(text: string): Rows {
  return text
    .replace(/^[ \t]*(to|cc|bcc|an|à|para) ?:/gim, "")
    .split(/[;\n]|(?<=>|@[\w.-]{1,100},)/, 4 * MOST_ROWS)
    .map((entry) => tidy(entry).replace(/^[, ]+/, ""))
    .filter(Boolean)
    .map((entry) => [
      unquoted(entry.replace(/<.*/, "")),
      addressIn(entry.replace(/^.*</, "")) ?? "",
    ]);
}

function unquoted(text: string): string {
  return tidy(text)
    .replace(/^(["'])(.*)\1$/, "$2")
    .replaceAll('""', '"');
}
