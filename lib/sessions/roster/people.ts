// The people in a sheet. The preview runs this too, as the instructor changes the columns.

import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_PARTICIPANTS } from "../limits";
import { addressIn, couldBeName, nameIn, tidy } from "./cells";
import { headingOf, wordKey } from "./headings";
import { filled, hasNames, type Role, type Sheet } from "./layout";

export interface Listed {
  name: string;
  email: string | null;
  group: string | null;
}

export interface Roster {
  people: Listed[];
  /** How each row begins that was not taken for a person, so that none goes unnoticed. */
  skipped: string[];
}

export const NO_PEOPLE = "There are no people in this list.";

/** Rows that gradebooks add. */
const NOT_PEOPLE = new Set(
  (
    "points possible, test student, date, points, total, totals, average, class average, " +
    "overall average, mögliche punkte, punkte, datum, summe, gesamt, testteilnehmer, " +
    "points possibles, moyenne, étudiant test, puntos posibles, puntos, fecha, promedio, " +
    "estudiante de prueba"
  )
    .split(", ")
    .map(wordKey),
);

export function peopleIn({ rows, layout }: Sheet): Result<Roster> {
  const body = rows.slice(layout.start);
  if (body.length === 0) return refuse(NO_PEOPLE);
  if (!hasNames(layout))
    return refuse("This list has no column of names, such as one headed “Name” or “Last name”.");

  const isTable = filled(rows[layout.start - 1] ?? []) > 1;
  const people = new Map<string | number, Listed>();
  const skipped: string[] = [];
  body.forEach((row, index) => {
    const person = personIn((role) => row[layout.columns[role] ?? -1] ?? "");
    // Under a table, a lone cell with a number in it is a count or a date.
    const isNote = isTable && filled(row) === 1 && /\d/.test(person.name);
    if (isNote || !isPerson(person)) return void skipped.push(row.find(Boolean) ?? "");
    const key = person.email ?? index;
    const earlier = people.get(key);
    people.set(key, earlier ? { ...earlier, group: earlier.group ?? person.group } : person);
  });

  if (people.size === 0) return refuse(NO_PEOPLE);
  if (people.size > MOST_PARTICIPANTS) {
    return refuse(`This list has ${people.size} people, and a session takes ${MOST_PARTICIPANTS}.`);
  }
  return accept({ people: [...people.values()], skipped });
}

function personIn(cell: (role: Role) => string): Listed {
  return {
    name: tidy(nameIn(cell("name")) || `${cell("first")} ${cell("last")}`),
    email: addressIn(cell("email")),
    group: cell("group") || null,
  };
}

function isPerson({ name, email }: Listed): boolean {
  if (!couldBeName(name)) return false;
  // Two lists that were pasted together have their headings twice.
  const isHeading = headingOf(name) !== undefined || /^first ?name (last ?|sur)name$/i.test(name);
  return email !== null || !(isHeading || NOT_PEOPLE.has(wordKey(name)) || name.endsWith(":"));
}
