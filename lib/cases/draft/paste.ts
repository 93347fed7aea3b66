// Puts points from a spreadsheet into a draft. Text that could be read in two ways is refused.

import { isEqual, uniqWith } from "es-toolkit";
import Papa from "papaparse";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Draft } from "./draft";
import { DECIMAL_MARKS, numberWith, readingsOf, writeNumber } from "./numbers";
import { placeCells, type Cell, type Place } from "./paste-places";

const LONGEST_PASTE = 100_000;

/** Without a `start`, numbers that have no labels must fill the whole grid. */
export function pastePoints(draft: Draft, text: string, start?: Place): Result<Pasted> {
  if (text.length > LONGEST_PASTE)
    return refuse("That is too much. Copy only the table of points.");
  const lines = text.split(/\r\n?|\n/);
  const linesWith = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  // The likeliest comes first, since its refusal is the one shown. One column has no tab at all.
  const delimiters = ["\t", ";", ","]
    .filter((sign) => sign === "\t" || linesWith(sign) > 0)
    .sort((a, b) => linesWith(b) - linesWith(a));
  const tried = delimiters.map((delimiter) => {
    const next = structuredClone(draft);
    const cells = placeCells(
      next,
      Papa.parse<string[]>(lines.join("\n"), { delimiter }).data,
      start,
    );
    return cells.ok ? filled(next, cells.value) : cells;
  });
  const [reading, other] = uniqWith(
    tried.filter(({ ok }) => ok),
    isEqual,
  );
  if (other)
    return refuse(
      "These commas could divide columns or be part of the numbers. Paste with the roles’ names as headings.",
    );
  return reading ?? tried[0] ?? refuse("There is nothing to paste.");
}

export interface Pasted {
  draft: Draft;
  count: number;
}

/** One table uses one decimal mark, so a clear number settles an unclear one. */
function filled(draft: Draft, cells: Cell[]): Result<Pasted> {
  const wrong = cells.find(({ text }) => readingsOf(text).length === 0);
  if (wrong)
    return refuse(
      wrong.text
        ? `“${wrong.text}” on line ${wrong.line} is not a number.`
        : `Line ${wrong.line} has an empty cell. Write 0 for no points.`,
    );
  const [values, other] = uniqWith(
    DECIMAL_MARKS.map((mark) => cells.flatMap(({ text }) => numberWith(mark, text) ?? [])).filter(
      ({ length }) => length === cells.length,
    ),
    isEqual,
  );
  if (!values)
    return refuse("Some numbers have a decimal point and others a decimal comma. Use one.");
  const unclear = other && cells.find((_, at) => values[at] !== other[at]);
  if (unclear)
    return refuse(
      `“${unclear.text}” on line ${unclear.line} could be ${readingsOf(unclear.text).join(" or ")}. Turn off the thousands separator, or show one more decimal place.`,
    );
  cells.forEach(({ set }, at) => set(writeNumber(values[at] ?? 0)));
  return accept({ draft, count: cells.length });
}
