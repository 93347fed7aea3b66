// Finds where each pasted cell belongs: by its heading and label if it has them, or else by position.

import { counted } from "@/lib/engine/phrase";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_ISSUES, MOST_OPTIONS, ROLES } from "../limits";
import { addRole, blankIssue, blankRow, rowsOf, type Draft } from "./draft";
import { readingsOf } from "./numbers";

/** Rows count down the whole grid, through every issue, and no deal is the last. */
export type Place = { row: number; role: number };

export type Cell = { text: string; line: number; set: (points: string) => void };

type Line = { number: number; cells: string[] };
type GridRow = { issue: string; labels: string[]; set: (role: number, points: string) => void };

const keyOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}:'’_]/gu, "");
const isNumber = (text = ""): boolean => readingsOf(text).length > 0;
const isNoDeal = (text = ""): boolean => /^no-?(deal|agreement)$/.test(keyOf(text));
const isTotal = (text = ""): boolean => /^(total|sum|max(imum)?)$/.test(keyOf(text));
const isSame = (a: string, b: string): boolean =>
  keyOf(a) === keyOf(b) || readingsOf(a).some((value) => readingsOf(b).includes(value));

function gridOf({ issues, roles }: Draft): GridRow[] {
  const rows = issues.flatMap((issue) =>
    rowsOf(issue).map(({ text, points }, at): GridRow => ({
      issue: keyOf(issue.title),
      labels: [text, issue.title + text].concat(
        issue.kind === "range" ? [text + issue.unit, at ? "highest" : "lowest"] : [],
      ),
      set: (role, value) => (points[role] = value),
    })),
  );
  const set: GridRow["set"] = (role, noDeal) => Object.assign(roles[role] ?? {}, { noDeal });
  return [...rows, { issue: "", labels: ["no deal"], set }];
}

/** Without the rows and columns that are wholly empty. */
function linesOf(table: string[][]): Line[] {
  const width = table.reduce((most, { length }) => Math.max(most, length), 0);
  const lines = table
    .map((cells, at) => ({ number: at + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const used = [...Array(width).keys()].filter((at) => lines.some(({ cells }) => cells[at]));
  return lines.map(({ number, cells }) => ({ number, cells: used.map((at) => cells[at] ?? "") }));
}

/** It may name the roles and issues of a `draft` that has none yet. */
export function placeCells(draft: Draft, table: string[][], start?: Place): Result<Cell[]> {
  if (table.length > 1000 || table.some(({ length }) => length > 100))
    return refuse("That is too much. Copy only the table of points.");
  const all = linesOf(table);
  const first = all.findIndex(({ cells }) => cells.some(isNumber));
  if (first < 0) return refuse("There are no numbers in that. Copy the table of points.");
  // A line with words in its first cell alone is a title, or the name of an issue.
  const heading = all
    .slice(0, first)
    .findLast(({ cells }) => cells.slice(1).some(Boolean) || roleCalled(draft, cells[0]) >= 0);
  const lines = all.filter(
    (line) => line.number > (heading?.number ?? 0) && !repeats(line, heading),
  );
  if (heading) adoptNames(draft, heading, lines);
  const columns = heading ? namedColumns(draft, heading) : bareColumns(draft, lines, start);
  if (!columns.ok) return columns;

  const labelCount = Math.min(...columns.value.keys());
  const grid = gridOf(draft);
  const hasPoints = ({ cells }: Line): boolean => cells.slice(labelCount).some(Boolean);
  const rows =
    labelCount > 0
      ? labelledRows(grid, lines, labelCount, hasPoints)
      : bareRows(grid, lines, start);
  if (!rows.ok) return rows;
  return accept(
    [...rows.value].flatMap(([row, { number, cells }]) =>
      [...columns.value].map(([column, role]) => ({
        text: cells[column] ?? "",
        line: number,
        set: (points: string) => row.set(role, points),
      })),
    ),
  );
}

const repeats = (line: Line, other?: Line): boolean => line.cells.join() === other?.cells.join();

const roleCalled = ({ roles }: Draft, name = ""): number =>
  name ? roles.findIndex(({ title }) => keyOf(title) === keyOf(name)) : -1;

/** A table of issue, option and one column for each role can set up a case that has nothing yet. */
function adoptNames(draft: Draft, heading: Line, lines: Line[]): void {
  const typed = draft.issues.flatMap((issue) => [
    issue.title,
    ...[...issue.options, ...issue.range].flatMap(({ text, points }) => [text, ...points]),
  ]);
  const names = heading.cells.slice(2);
  if (typed.some(Boolean) || names.length < draft.roles.length || names.length > ROLES.max) return;
  if (draft.roles.every(({ title }) => !title)) {
    while (draft.roles.length < names.length) addRole(draft);
    draft.roles.forEach((role, at) => (role.title = names[at] ?? ""));
  }
  const issues: Draft["issues"] = [];
  for (const { cells } of lines) {
    const [title = "", option = ""] = cells;
    if (isNoDeal(title) || isNoDeal(option) || (isTotal(title) && !option)) continue;
    if (title && title !== issues.at(-1)?.title)
      issues.push({ ...blankIssue(draft.roles), title, options: [] });
    if (option) issues.at(-1)?.options.push(blankRow(draft.roles, option));
  }
  const fits = issues.every(({ options }) => options.length >= 2 && options.length <= MOST_OPTIONS);
  if (fits && issues.length > 0 && issues.length <= MOST_ISSUES) draft.issues = issues;
}

/** The role of each column that holds points. */
type Columns = Map<number, number>;

function namedColumns(draft: Draft, { cells }: Line): Result<Columns> {
  const roles = cells.map((name) => roleCalled(draft, name));
  const columns: Columns = new Map([...roles.entries()].filter(([, role]) => role >= 0));
  const titles = draft.roles.map(({ title }) => keyOf(title));
  const twice = cells.find((name, at) => {
    const role = roles[at] ?? -1;
    return role >= 0 && (roles.indexOf(role) < at || titles.lastIndexOf(keyOf(name)) > role);
  });
  if (twice) return refuse(`Two columns or two roles are called “${twice}”. Rename one.`);
  // Once every role has its column, any other is a total or a note.
  if (
    columns.size === draft.roles.length ||
    Math.min(...columns.keys()) + columns.size === cells.length
  )
    return accept(columns);
  const stray = cells.findLast((name, at) => name && !columns.has(at)) ?? "";
  return refuse(
    `No role is called “${stray}”. Put one role in each column, under the name that it has here.`,
  );
}

function bareColumns({ roles }: Draft, lines: Line[], start?: Place): Result<Columns> {
  const scored = lines.filter(({ cells }) => cells.some(isNumber));
  const width = scored[0]?.cells.length ?? 0;
  const from = start?.role ?? 0;
  const hasWords = (at: number): boolean =>
    scored.some(({ cells }) => cells[at] && !isNumber(cells[at]));
  // Labels can be numbers too, so a column that there is no role for is tried as one.
  const labelCount = Math.max(
    width - (roles.length - from),
    width > 2 && hasWords(1) && hasWords(0) ? 2 : Number(width > 1 && hasWords(0)),
  );
  const count = width - labelCount;
  if (!start && count < roles.length)
    return refuse(
      `That has ${counted(count, "column")} of points for ${roles.length} roles. Add the roles’ names as headings.`,
    );
  return accept(new Map(Array.from({ length: count }, (_, at) => [labelCount + at, from + at])));
}

type Rows = Map<GridRow, Line>;

function labelledRows(
  grid: GridRow[],
  lines: Line[],
  labelCount: number,
  hasPoints: (line: Line) => boolean,
): Result<Rows> {
  const rows: Rows = new Map();
  let issue = "";
  for (const line of lines) {
    const labels = line.cells.slice(0, labelCount).filter(Boolean);
    const label = labels.at(-1) ?? "";
    const named = (hasPoints(line) ? labels.slice(0, -1) : labels).map(keyOf);
    issue = named.find((name) => grid.some((row) => row.issue === name)) ?? named[0] ?? issue;
    if (!hasPoints(line)) continue;
    const alike = isNoDeal(label)
      ? grid.slice(-1)
      : grid.filter((row) => label && row.labels.some((each) => isSame(each, label)));
    // Under the name of an issue, only that issue's rows will do.
    const within = alike.filter((row) => row.issue === issue || row === grid.at(-1));
    const [row, other] = within.length > 0 || (labelCount > 1 && issue) ? within : alike;
    if (!row && isTotal(labels[0])) continue;
    const what = `“${labels.join(", ")}” on line ${line.number}`;
    if (!row)
      return refuse(
        `${what} is not an option here. Check its name, and that there is one column for each role.`,
      );
    if (other)
      return refuse(`${what} fits more than one row. Put its issue’s name in a column before it.`);
    if (rows.has(row)) return refuse(`${what} is there twice.`);
    rows.set(row, line);
  }
  return accept(rows);
}

function bareRows(grid: GridRow[], all: Line[], start?: Place): Result<Rows> {
  const lines = all.filter(({ cells }, at) => at > 0 || cells.some(isNumber));
  const { length } = lines;
  const room = grid.slice(start?.row);
  const isWhole = !start?.row && (length === grid.length || length === grid.length - 1);
  const hasGap = (lines.at(-1)?.number ?? 0) - (lines[0]?.number ?? 0) >= length;
  if (!isWhole && start && hasGap)
    return refuse(
      "An empty line could be a gap or a missing row. Take it out, or add the options’ names.",
    );
  if (!isWhole && (!start || length > room.length))
    return refuse(
      `That has ${counted(length, "row")} of points, and there is room for ${room.length - 1} and no deal. Add the options’ names in a column before them.`,
    );
  return accept(new Map(lines.flatMap((line, at) => (room[at] ? [[room[at], line]] : []))));
}
