// Works out who on a new list is already in the session.

import { nameKey } from "../names";
import type { Listed } from "./people";

export interface Known {
  name: string;
  listedName: string | null;
  email: string | null;
}

/** For each entry of the list, the person that it already is, if any. */
export function matchRoster<Person extends Known>(
  list: Listed[],
  people: Person[],
): (Person | undefined)[] {
  const byAddress = new Map(people.map((person) => [person.email, person]));
  const matches = list.map(({ email }) => (email ? byAddress.get(email) : undefined));
  const matched = new Set(matches);
  const free = people
    .filter((person) => !matched.has(person))
    .map((person) => ({ person, key: nameKey(person.listedName ?? person.name) }));
  const keys = list.map(({ name }) => nameKey(name));

  return list.map(({ email }, index) => {
    if (matches[index]) return matches[index];
    const hasNamesake = keys.some((key, other) => key === keys[index] && other !== index);
    const at = free.findIndex(
      ({ person, key }) =>
        key === keys[index] &&
        // Namesakes with different addresses are two people.
        !(email && person.email) &&
        // Nothing says which of two namesakes it was who typed that name.
        !(hasNamesake && person.listedName === null),
    );
    return at < 0 ? undefined : free.splice(at, 1)[0]?.person;
  });
}
