// What a course keeps of a class list besides its people: their sections, and what the list's source
// knows them by.

import { pickBy } from "es-toolkit";
import { headingOf, says } from "./headings";
import type { Columns, Rows } from "./layout";
import { isAnswer } from "./person";

export const KEYS = ["canvasId", "studentNumber", "username"] as const;
export const NAME_PARTS = ["name", "first", "last"] as const;
export const ENROLMENT_ROLES = ["section", ...KEYS] as const;

export interface Enrolment {
  section: string | null;
  identifiers: Partial<Record<(typeof KEYS | typeof NAME_PARTS)[number], string>>;
}

const LONGEST_COUNT = 3;

const lettersOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}]/gu, "");

export function enrolmentColumns(header: string[], body: Rows): Columns {
  const headings = header.map(lettersOf);
  const find = (fits: (heading: string, column: number) => boolean): number | undefined => {
    const column = header.findIndex(fits);
    return column < 0 ? undefined : column;
  };
  const headed = (...wanted: string[]): number | undefined =>
    find((_, column) => wanted.includes(headings[column] ?? ""));

  // In Canvas's gradebook, "ID" is Canvas's own. In its list of groups, "user_id" is the registrar's.
  const isGradebook =
    headed("sisuserid", "sisloginid") !== undefined ||
    /^(student|lastname,firstname),id,section\b/.test(headings.filter(Boolean).join());
  const canvasId = headed("canvasuserid", "canvasid") ?? (isGradebook ? headed("id") : undefined);
  // A form's "ID" only counts its answers.
  const id = headed("id");
  const ownId = body.some((row) => (row[id ?? -1]?.length ?? 0) > LONGEST_COUNT) ? id : undefined;
  const studentNumber =
    find((heading) => says(heading, "studentNumber", "filler")) ??
    (canvasId === undefined ? ownId : headed("userid"));
  const username = find((heading, column) => {
    const { kind, sure } = headingOf(heading) ?? {};
    return kind === "login" && sure === true && column !== studentNumber;
  });
  const section = find((heading) => says(heading, "section", "filler", "name", "number"));
  return { section, canvasId, studentNumber, username };
}

export function enrolmentIn(row: string[], columns: Columns): Enrolment {
  const cell = (kind: keyof Columns): string => row[columns[kind] ?? -1] ?? "";
  const given = [...NAME_PARTS, ...KEYS].map((kind) => [
    kind,
    // Some programs write every whole number so.
    cell(kind).replace(/^(\d+)\.0$/, "$1"),
  ]);
  return {
    section: isAnswer(cell("section")) ? cell("section") : null,
    // Brightspace writes a lone "#" for an identifier that it lacks.
    identifiers: pickBy(
      Object.fromEntries(given) as Record<string, string>,
      (text) => /[\p{L}\p{N}]/u.test(text) && !/^(n\/a|null)$/i.test(text),
    ),
  };
}

/** For comparing only. Brightspace puts "#" first, and a spreadsheet drops a number's leading zeros. */
export const comparable = (identifier: string): string =>
  identifier
    .toLowerCase()
    .replace(/^#/, "")
    .replace(/^0+(?=\d+$)/, "");

type Identified = Pick<Enrolment, "identifiers">;

/** What the first identifier that both have says: one person, or two. Undefined if they share none. */
export function haveSameKey(one: Identified, other: Identified): boolean | undefined {
  for (const key of KEYS) {
    const [a, b] = [one.identifiers[key], other.identifiers[key]];
    if (a && b) return comparable(a) === comparable(b);
  }
  return undefined;
}
