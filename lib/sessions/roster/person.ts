import { addressIn, couldBeName, nameIn, tidy } from "./cells";
import { mentions, says } from "./headings";
import type { Columns } from "./layout";

export interface Listed {
  name: string;
  email: string | null;
  group: string | null;
}

export type Cause = "staff" | "dropped";

/** What meeting programs and students put after a name. */
const ASIDE = /\s*\((guest|external|unverified|gast|extern|invité|(s?he|they)\/[a-z/]+)\)/gi;
const NOTE = /\s*(?:\(([^()]+)\)| [-–] (.+))$/;

/** For a role or a status. Where the column names no students, it may hold jobs such as "Chief of Staff". */
export function causeIn(cell: string, amongStudents: boolean): Cause | undefined {
  if (mentions(cell, "dropped")) return "dropped";
  const isStaff = amongStudents
    ? mentions(cell, "staff", "staffOrJob")
    : says(cell, "staff", "filler");
  return isStaff && !mentions(cell, "student") ? "staff" : undefined;
}

/** "None" and a dash are no answer. */
export function isAnswer(cell: string): boolean {
  return /[\p{L}\p{N}\p{So}]/u.test(cell) && !says(cell, "blank");
}

/** For a caption or a note, which must say nothing else, since Lehrer is a family name too. */
export function causeSaid(text: string): Cause | undefined {
  if (says(text, "staff", "filler", "title")) return "staff";
  return text.length > 2 && says(text, "dropped", "student", "filler") ? "dropped" : undefined;
}

export function personIn(row: string[], columns: Columns): Listed & { cause?: Cause } {
  const cell = (kind: keyof Columns): string => row[columns[kind] ?? -1] ?? "";
  const answer = (kind: keyof Columns): string =>
    couldBeName(cell(kind)) && isAnswer(cell(kind)) ? cell(kind) : "";

  let whole = cell("name").replace(ASIDE, "");
  const note = NOTE.exec(whole);
  const cause = note ? causeSaid(note[1] ?? note[2] ?? "") : undefined;
  if (cause) whole = whole.replace(NOTE, "");

  const last =
    answer("preferredLast") || [cell("particle"), cell("last"), cell("secondLast")].join(" ");
  const legal = nameIn(whole) || `${cell("first")} ${last}`;
  const preferred = answer("preferred");
  const isGiven =
    columns.preferred === columns.preferredFirst || !whole || !preferred.includes(" ");
  const family = tidy(whole ? familyIn(whole, preferred) : last);
  const hasFamily = ` ${nameIn(preferred)} `.toLowerCase().includes(` ${family.toLowerCase()} `);
  const chosen = isGiven && !hasFamily ? `${preferred} ${family}` : nameIn(preferred);
  return {
    name: tidy(preferred ? chosen : legal),
    email: addressIn(cell("email")),
    // A Japanese keyboard types "２" or "2" by its mode, and both mean one team.
    group: isAnswer(cell("group")) ? cell("group").normalize("NFKC") : null,
    cause,
  };
}

/** What follows the given name. Someone who goes by their middle name loses the first. */
function familyIn(whole: string, given: string): string {
  const words = nameIn(whole).split(" ");
  const [beforeComma = ""] = whole.split(",");
  if (!nameIn(whole).startsWith(nameIn(beforeComma))) return beforeComma;
  return words.slice(Math.max(0, words.indexOf(given)) + 1).join(" ");
}
