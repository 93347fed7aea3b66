// Finds which column is which. The instructor can overrule it in the preview.

import { range } from "es-toolkit";
import { addressIn, couldBeName, nameIn } from "./cells";
import { enrolmentColumns, type ENROLMENT_ROLES } from "./enrolment";
import { headingOf, isNameKind, isTeamLabel, mentions, type Kind } from "./headings";
import { causeSaid } from "./person";
import { teamShapeOf, type TeamShape } from "./teams";

/** An empty row stands wherever the file had one or more, since they part its tables and teams. */
export type Rows = string[][];

export const ROLES = ["name", "first", "last", "preferred", "email", "group"] as const;
export type Role = (typeof ROLES | typeof ENROLMENT_ROLES)[number];
export type Columns = Partial<Record<Role | Exclude<Kind, "login" | "standing">, number>>;

export interface Layout {
  /** The row at which people begin. Any headings are in the one before it. */
  start: number;
  columns: Columns;
  /** For teams that are not in a column of their own. */
  teams?: TeamShape;
  /** Whether staff and dropped students are taken too. */
  everyone?: boolean;
}

export interface Sheet {
  rows: Rows;
  layout: Layout;
}

const TITLE_ROWS = 40;
/** Enough of a table to tell what its columns hold. */
const SAMPLE_ROWS = 200;

export const filled = (row: string[]): number => row.filter(Boolean).length;

export function hasNames({ name, first, last, preferred }: Columns): boolean {
  return (name ?? first ?? last ?? preferred) !== undefined;
}

/** How well a row reads as headings. 0 if it does not. */
export function headerScore(row: string[]): number {
  if (row.some(addressIn)) return 0;
  const headings = row.flatMap((cell) => (isTeamLabel(cell) ? [] : (headingOf(cell) ?? [])));
  const kinds = new Set(headings.map(({ kind }) => kind));
  const names = headings.filter(({ kind }) => isNameKind(kind));
  const reads =
    names.some(({ sure }) => sure) ||
    (names.length > 0 && (kinds.size > 1 || row.some((cell) => /[?？]/.test(cell)))) ||
    (filled(row) > 1 && headings.some(({ kind, sure }) => sure && kind === "email"));
  return reads ? kinds.size * 100 + filled(row) : 0;
}

/**
 * The headings of the first table of people, and the best score of any row. A title may hold a
 * heading's word too, and so may the summary that an attendance report begins with.
 */
export function findHeader(rows: Rows): { index: number; score: number } | null {
  const scored = rows
    .slice(0, TITLE_ROWS)
    .map((row, index) => ({ index, score: headerScore(row) }))
    .filter(({ score, index }) => score > 0 && !followsStaff(rows, index));
  const [best] = scored.toSorted((a, b) => b.score - a.score);
  if (!best) return null;
  const first = scored.find(
    ({ index, score }) => score >= Math.min(200, best.score) && hasNames(columnsUnder(rows, index)),
  );
  return { index: (first ?? best).index, score: best.score };
}

/** After a block of "Teachers", "Students" is only the next block's caption. */
function followsStaff(rows: Rows, index: number): boolean {
  const isStaff = (row: string[]): boolean => filled(row) === 1 && row.some(causeSaid);
  return filled(rows[index] ?? []) === 1 && rows.slice(0, index).some(isStaff);
}

export function guessLayout(rows: Rows): Layout {
  const header = findHeader(rows);
  const layout = header
    ? { start: header.index + 1, columns: columnsUnder(rows, header.index) }
    : byContents(rows);
  return { ...layout, ...teamShapeOf(rows, header ? layout : null) };
}

/** The columns of the table whose headings are in that row. */
export function columnsUnder(rows: Rows, index: number): Columns {
  const headings = (rows[index] ?? []).map(headingOf);
  const below = rows.slice(index + 1, index + SAMPLE_ROWS);
  const end = below.findIndex(
    (row, at) => at > 1 && filled(below[at - 1] ?? []) <= 1 && headerScore(row) > 0,
  );
  const body = end < 0 ? below : below.slice(0, end);
  const all = (wanted: Kind, sure?: true): number[] =>
    [true, ...(sure ? [] : [false])].flatMap((rank) =>
      headings.flatMap((each, column) =>
        each?.kind === wanted && each.sure === rank ? column : [],
      ),
    );
  // "Student" sometimes heads a column of numbers.
  const worded = (column: number): boolean =>
    mostly(body, column, (cell) => couldBeName(nameIn(cell)));
  const [[first], [last]] = [all("first"), all("last")];
  const part = first ?? last;
  const name = all("name", part === undefined ? undefined : true).find(worded);
  const email =
    [...all("email"), ...all("login")].find((column) =>
      body.some((row) => addressIn(row[column] ?? "")),
    ) ?? addressColumn(body, (column) => !isAnothers(rows[index]?.[column] ?? ""));

  const named = body.filter((row) => row[name ?? -1] && row[part ?? -1]);
  const holdsPart = (row: string[]): boolean =>
    ` ${nameIn(row[name ?? -1] ?? "")} `.includes(` ${row[part ?? -1]} `);
  const isWhole =
    part === undefined ||
    ((first === undefined || last === undefined) &&
      named.filter(holdsPart).length > named.length / 2);
  // Beside "Prénom" or "Vorname" a name is the family name, and beside "Apellidos" the given one.
  const names = isWhole ? { name } : { first: first ?? name, last: last ?? name };
  const [preferredFirst] = all("preferredFirst");
  // "Preferred language" is no name, and neither is "Preferred start time".
  const preferred = all("preferred").find(
    (column) => headings[column]?.sure || /name|call/i.test(rows[index]?.[column] ?? ""),
  );
  return {
    ...names,
    ...enrolmentColumns(rows[index] ?? [], body),
    email,
    group: all("group").find((column) => body.some((row) => row[column])) ?? all("group")[0],
    preferred: preferredFirst ?? preferred,
    preferredFirst,
    preferredLast: all("preferredLast")[0],
    secondLast: all("secondLast")[0],
    particle: all("particle")[0],
    joined: all("joined")[0],
  };
}

const isAnothers = (heading: string): boolean =>
  mentions(heading, "email") && mentions(heading, "other", "staff");

/** With no known heading, names are taken only where one column alone could hold them. */
function byContents(rows: Rows): Layout {
  const email = addressColumn(rows);
  const width = Math.max(0, ...rows.map(filled));
  const isTitle = (row: string[]): boolean =>
    filled(row) === 1
      ? email === undefined && width > 1 && !row.some(isTeamLabel)
      : email !== undefined && !row.some(addressIn);
  const firstEntry = rows.findIndex((row) => filled(row) > 0 && !isTitle(row));
  const start = Math.max(0, firstEntry);
  const body = rows.slice(start).filter((row) => width === 1 || filled(row) > 1);
  const group = columnsOf(body).find((column) => width > 1 && mostly(body, column, isTeamLabel));
  // A column that repeats itself holds sections or towns.
  const varies = (column: number): boolean =>
    width === 1 || new Set(body.map((row) => row[column])).size > body.length / 2;
  const worded = columnsOf(body).filter(
    (column) => column !== group && mostly(body, column, couldBeName) && varies(column),
  );
  const plain = worded.length === 1 && (width === 1 || (email ?? group) !== undefined);
  return { start, columns: { name: plain ? worded[0] : undefined, email, group } };
}

/** One address all down a column is a teacher's, and would make the class one person. */
function addressColumn(
  rows: Rows,
  may: (column: number) => boolean = () => true,
): number | undefined {
  return columnsOf(rows).find((column) => {
    const addresses = rows.flatMap((row) => addressIn(row[column] ?? "") ?? []);
    const varies = new Set(addresses).size > addresses.length / 2;
    return varies && mostly(rows, column, addressIn) && may(column);
  });
}

export function columnsOf(rows: Rows): number[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return range(width).filter((column) => rows.some((row) => row[column]));
}

function mostly(rows: Rows, column: number, test: (cell: string) => unknown): boolean {
  const cells = rows.flatMap((row) => row[column] || []);
  return cells.length > 0 && cells.filter(test).length >= cells.length / 2;
}
