// The people in a sheet. The preview runs this too, as the instructor changes the columns.

import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_PARTICIPANTS } from "../limits";
import { nameKey } from "../names";
import { entriesIn, type Entry } from "./entries";
import { hasNames, type Sheet } from "./layout";
import type { Cause, Listed } from "./person";
import { unfolded } from "./teams";

export type { Listed };

export interface Roster {
  people: Listed[];
  /** Those whom the list marks as staff or as dropped, whether or not they were taken. */
  marked: { name: string; cause: Cause }[];
  /** How each row begins that was not taken for a person, so that none goes unnoticed. */
  skipped: string[];
}

export const NO_PEOPLE = "There are no people in this list.";
export const ONLY_MARKED = "There are no people in this list but staff and dropped students.";

export function peopleIn(sheet: Sheet): Result<Roster> {
  const { rows, layout } = asTable(sheet);
  if (rows.length <= layout.start) return refuse(NO_PEOPLE);
  if (!hasNames(layout.columns))
    return refuse("This list has no column of names, such as one headed “Name” or “Last name”.");

  const { entries, skipped } = entriesIn({ rows, layout });
  const all = merged(entries);
  const marked = all.flatMap(({ name, cause }) => (cause ? { name, cause } : []));
  const people = all
    .filter(({ cause }) => sheet.layout.everyone || !cause)
    .map(({ name, email, group }) => ({ name, email, group }));

  if (people.length === 0) return refuse(marked.length > 0 ? ONLY_MARKED : NO_PEOPLE);
  if (people.length > MOST_PARTICIPANTS) {
    return refuse(
      `This list has ${people.length} people, and a session takes ${MOST_PARTICIPANTS}.`,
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

/** One address is one person, and so is a name that another table repeats without an address. */
function merged(entries: Entry[]): Entry[] {
  const people: Entry[] = [];
  const byAddress = new Map<string | null, Entry>();
  const byName = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = nameKey(entry.name);
    const namesakes = byName.get(key) ?? [];
    const earlier =
      (entry.email && byAddress.get(entry.email)) ||
      namesakes.find(({ part, email }) => part !== entry.part && !(email && entry.email));
    const person = earlier ?? entry;
    if (earlier) {
      earlier.email ??= entry.email;
      // Someone who dropped one section and is enrolled in another is in the class.
      if (earlier.cause === "dropped" && !entry.cause && entry.hasStanding) {
        earlier.cause = undefined;
        earlier.group = entry.group;
      } else if (!earlier.hasStanding) earlier.cause ??= entry.cause;
      earlier.group ??= entry.group;
    } else {
      people.push(entry);
      namesakes.push(entry);
      byName.set(key, namesakes);
    }
    byAddress.set(person.email, person);
  }
  return people;
}
