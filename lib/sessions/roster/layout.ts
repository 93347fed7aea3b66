// Finds which column is which. The instructor can overrule it in the preview.

import { addressIn, couldBeName, nameIn } from "./cells";
import { headingOf, type Heading } from "./headings";

export type Rows = string[][];

export const ROLES = ["name", "first", "last", "email", "group"] as const;
export type Role = (typeof ROLES)[number];

export interface Layout {
  /** The row at which people begin. Any headings are in the one before it. */
  start: number;
  columns: Partial<Record<Role, number>>;
}

export interface Sheet {
  rows: Rows;
  layout: Layout;
}

const TITLE_ROWS = 30;

export const filled = (row: string[]): number => row.filter(Boolean).length;

export function hasNames({ columns: { name, first, last } }: Layout): boolean {
  return (name ?? first ?? last) !== undefined;
}

/** The row that reads best as headings, and how well. A title may hold a heading's word too. */
export function findHeader(rows: Rows): { index: number; score: number } | null {
  const scored = rows.slice(0, TITLE_ROWS).flatMap((row, index) => {
    const known = new Set(row.flatMap((cell) => headingOf(cell) ?? []));
    const isPerson = row.some(addressIn);
    return known.size === 0 || isPerson ? [] : { index, score: known.size * 100 + filled(row) };
  });
  return scored.sort((a, b) => b.score - a.score)[0] ?? null;
}

export function guessLayout(rows: Rows): Layout {
  const header = findHeader(rows);
  return header ? byHeadings(rows, header.index) : byContents(rows);
}

function byHeadings(rows: Rows, index: number): Layout {
  const headings = (rows[index] ?? []).map(headingOf);
  const body = rows.slice(index + 1);
  const all = (wanted: Heading): number[] =>
    headings.flatMap((heading, column) => (heading === wanted ? [column] : []));
  // "Student" sometimes heads a column of numbers.
  const name = all("name").find((column) =>
    mostly(body, column, (cell) => couldBeName(nameIn(cell))),
  );
  const [[first], [last], [group]] = [all("first"), all("last"), all("group")];
  const email =
    [...all("email"), ...all("login")].find((column) =>
      body.some((row) => addressIn(row[column] ?? "")),
    ) ?? addressColumn(body);

  // Beside "Prénom" or "Vorname" a name is the family name, and beside "Apellidos" the given one.
  const inParts = first !== undefined || last !== undefined;
  const names = inParts ? { first: first ?? name, last: last ?? name } : { name };
  return { start: index + 1, columns: { ...names, email, group } };
}

/** With no known heading, names are taken only where one column alone could hold them. */
function byContents(rows: Rows): Layout {
  const email = addressColumn(rows);
  const width = Math.max(0, ...rows.map(filled));
  const isTitle = (row: string[]): boolean =>
    email === undefined ? filled(row) === 1 && width > 1 : !row.some(addressIn) && filled(row) > 1;
  const start = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
  const worded = columnsOf(rows).filter((column) => mostly(rows.slice(start), column, couldBeName));
  const plain = worded.length === 1 && (width === 1 || email !== undefined);
  return { start, columns: { name: plain ? worded[0] : undefined, email } };
}

/** One address all down a column is a teacher's, and would make the class one person. */
function addressColumn(rows: Rows): number | undefined {
  return columnsOf(rows).find((column) => {
    const addresses = rows.flatMap((row) => addressIn(row[column] ?? "") ?? []);
    return mostly(rows, column, addressIn) && new Set(addresses).size > addresses.length / 2;
  });
}

export function columnsOf(rows: Rows): number[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some((row) => row[column]),
  );
}

function mostly(rows: Rows, column: number, test: (cell: string) => unknown): boolean {
  const cells = rows.flatMap((row) => row[column] || []);
  return cells.length > 0 && cells.filter(test).length >= cells.length / 2;
}
