// The people in a sheet. The preview runs this too, as the instructor changes the columns.

import { pick } from "es-toolkit";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_PARTICIPANTS } from "../limits";
import { nameKey } from "../names";
import { comparable, haveSameKey, KEYS, type Enrolment } from "./enrolment";
import { entriesIn, type Entry } from "./entries";
import { hasNames, type Sheet } from "./layout";
import type { Cause, Listed } from "./person";
import { unfolded } from "./teams";

export type { Listed };

export type Enrolled = Listed & Enrolment;

export interface Roster<Person = Listed> {
  people: Person[];
  /** Those whom the list marks as staff or as dropped, whether or not they were taken. */
  marked: { name: string; cause: Cause }[];
  /** How each row begins that was not taken for a person, so that none goes unnoticed. */
  skipped: string[];
}

export const NO_PEOPLE = "There are no people in this list.";
export const ONLY_MARKED = "There are no people in this list but staff and dropped students.";

/** For a session of its own, which keeps no sections or identifiers. */
export function peopleIn(sheet: Sheet): Result<Roster> {
  const roster = rosterOf(sheet, "session", (entry) => ({ ...entry, identifiers: {} }));
  if (!roster.ok) return roster;
  const people = roster.value.people.map(({ name, email, group }) => ({ name, email, group }));
  return accept({ ...roster.value, people });
}

/** As a spreadsheet saves a long number, whose last digits are then gone. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;

/** For a course. */
export function studentsIn(sheet: Sheet): Result<Roster<Enrolled>> {
  let rounded: string | undefined;
  const roster = rosterOf(sheet, "course", (entry) => {
    const number = KEYS.map((key) => entry.identifiers[key]).find((id) => ROUNDED.test(id ?? ""));
    rounded ??= number && `${entry.name}’s identifier to ${number}`;
    return entry;
  });
  return rounded
    ? refuse(
        `A spreadsheet has rounded ${rounded}. Download the list again, and choose it without opening it.`,
      )
    : roster;
}

function rosterOf(
  sheet: Sheet,
  holder: "session" | "course",
  read: (entry: Entry) => Entry,
): Result<Roster<Enrolled>> {
  const { rows, layout } = asTable(sheet);
  if (rows.length <= layout.start) return refuse(NO_PEOPLE);
  if (!hasNames(layout.columns))
    return refuse("This list has no column of names, such as one headed “Name” or “Last name”.");

  const { entries, skipped } = entriesIn({ rows, layout });
  const all = merged(entries.map(read));
  const marked = all.flatMap(({ name, cause }) => (cause ? { name, cause } : []));
  const people = all
    .filter(({ cause }) => sheet.layout.everyone || !cause)
    .map((entry) => pick(entry, ["name", "email", "group", "section", "identifiers"]));

  if (people.length === 0) return refuse(marked.length > 0 ? ONLY_MARKED : NO_PEOPLE);
  if (people.length > MOST_PARTICIPANTS) {
    return refuse(
      `This list has ${people.length} people, and a ${holder} takes ${MOST_PARTICIPANTS}.`,
    );
  }
  return accept({ people, marked, skipped });
}

function asTable({ rows, layout }: Sheet): Sheet {
  if (layout.teams !== "columns" && layout.teams !== "rows") return { rows, layout };
  return {
    rows: unfolded(rows, layout.start, layout.teams),
    layout: { start: 0, columns: { name: 0, email: 1, group: 2 } },
  };
}

/**
 * One identifier or address is one person, and so is a name that another table repeats without an
 * address. Two identifiers are two people, whatever else they share.
 */
function merged(entries: Entry[]): Entry[] {
  const people: Entry[] = [];
  const byAddress = new Map<string | null, Entry>();
  const byKey = new Map<string, Entry>();
  const byName = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = nameKey(entry.name);
    const namesakes = byName.get(key) ?? [];
    const ids = KEYS.flatMap((kind) => {
      const id = entry.identifiers[kind];
      // A column of other numbers may have been taken for identifiers, so the name must agree too.
      return id ? `${key} ${kind} ${comparable(id)}` : [];
    });
    const earlier = [
      ...ids.map((id) => byKey.get(id)),
      entry.email ? byAddress.get(entry.email) : undefined,
      ...namesakes.filter(({ part, email }) => part !== entry.part && !(email && entry.email)),
    ].find((each) => each && haveSameKey(each, entry) !== false);
    const person = earlier ?? entry;
    if (earlier) {
      earlier.email ??= entry.email;
      // Someone who dropped one section and is enrolled in another is in the class.
      if (earlier.cause === "dropped" && !entry.cause && entry.hasStanding) {
        earlier.cause = undefined;
        earlier.group = entry.group;
        earlier.section = entry.section;
      } else if (!earlier.hasStanding) earlier.cause ??= entry.cause;
      earlier.group ??= entry.group;
      earlier.section ??= entry.section;
      earlier.identifiers = { ...entry.identifiers, ...earlier.identifiers };
    } else {
      people.push(entry);
      namesakes.push(entry);
      byName.set(key, namesakes);
    }
    byAddress.set(person.email, person);
    for (const id of ids) byKey.set(id, person);
  }
  return people;
}
