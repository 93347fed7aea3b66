// Which entries of a new class list are students whom the course has already.

import { nameKey } from "@/lib/sessions/names";
import { comparable, haveSameKey, KEYS } from "@/lib/sessions/roster/enrolment";
import type { Enrolled } from "@/lib/sessions/roster/people";

export interface Match<Known> {
  student: Known;
  /** Only the name is the same, so it is for the instructor to say whether this is one person. */
  byName: boolean;
}

/** A person, with what is compared worked out once, since two lists of 1,000 make a million pairs. */
interface Compared<Person = Enrolled> {
  person: Person;
  at: number;
  name: string;
  keys: string[];
}

function compared<Person extends Enrolled>(person: Person, at: number): Compared<Person> {
  const { name, email, identifiers } = person;
  const keys = KEYS.flatMap((key) => {
    const given = identifiers[key];
    return given ? `${key} ${comparable(given)}` : [];
  });
  return { person, at, name: nameKey(name), keys: email ? [...keys, `email ${email}`] : keys };
}

export function matchStudents<Known extends Enrolled>(
  list: Enrolled[],
  students: Known[],
): (Match<Known> | undefined)[] {
  const matches: (Match<Known> | undefined)[] = list.map(() => undefined);
  const entries = new Set(list.map(compared));
  const free = new Set(students.map(compared));

  function pair(byName: boolean, fits: (entry: Compared, one: Compared) => boolean): void {
    for (const entry of entries) {
      const one = [...free].find((each) => fits(entry, each));
      if (!one) continue;
      matches[entry.at] = { student: one.person, byName };
      entries.delete(entry);
      free.delete(one);
    }
  }
  const shareKey = (entry: Compared, one: Compared): boolean =>
    entry.keys.some((key) => one.keys.includes(key));
  const couldBe = (entry: Compared, one: Compared): boolean =>
    entry.name === one.name && haveSameKey(entry.person, one.person) !== false;
  const isAlone = (among: Set<Compared>, { name }: Compared): boolean =>
    [...among].filter((each) => each.name === name).length === 1;
  // Such an entry changes nothing, so it does not matter who it is taken for.
  const saysNothingNew = ({ person, keys }: Compared, one: Compared): boolean =>
    keys.length === 0 &&
    (["section", "group"] as const).every((field) =>
      [null, one.person[field]].includes(person[field]),
    );

  pair(false, (entry, one) => shareKey(entry, one) && !!haveSameKey(entry.person, one.person));
  pair(
    false,
    (entry, one) => shareKey(entry, one) && haveSameKey(entry.person, one.person) !== false,
  );
  pair(false, (entry, one) => couldBe(entry, one) && saysNothingNew(entry, one));
  pair(true, (entry, one) => couldBe(entry, one) && isAlone(entries, entry) && isAlone(free, one));
  pair(true, (entry, one) => couldBe(entry, one) && entry.keys.length === 0);
  return matches;
}
