import { nameKey } from "../names";
import type { Listed } from "./people";

export interface Known extends Listed {
  listedName: string | null;
}

type Entry = Listed & { at: number; key: string };
type Free<Person = Known> = { person: Person; key: string };

/**
 * For each entry of the list, the person that it already is, if any. In a list that replaces the
 * earlier one, a known name with a new address is a correction. In a list that adds, it is a namesake.
 */
export function matchRoster<Person extends Known>(
  list: Listed[],
  people: Person[],
  replace: boolean,
): (Person | undefined)[] {
  const matches: (Person | undefined)[] = list.map(() => undefined);
  const entries = new Set(list.map((entry, at) => ({ ...entry, at, key: nameKey(entry.name) })));
  const free = new Set(
    people.map((person) => ({ person, key: nameKey(person.listedName ?? person.name) })),
  );

  function pair(fits: (entry: Entry, one: Free) => boolean): void {
    for (const entry of entries) {
      const one = [...free].find((each) => fits(entry, each));
      if (!one) continue;
      matches[entry.at] = one.person;
      entries.delete(entry);
      free.delete(one);
    }
  }
  const sameAddress = ({ email }: Entry, { person }: Free): boolean =>
    email !== null && email === person.email;
  const isAlone = (among: Set<{ key: string }>, name: string): boolean =>
    [...among].filter(({ key }) => key === name).length === 1;
  const onlyOfThatName = ({ key }: Entry, one: Free): boolean =>
    key === one.key && isAlone(entries, key) && isAlone(free, key);
  const couldBe = (entry: Entry, { person, key }: Free): boolean =>
    key === entry.key && !(entry.email && person.email);
  // Nothing says which of two namesakes it was who typed that name.
  const wasListed = (entry: Entry, one: Free): boolean =>
    couldBe(entry, one) && one.person.listedName !== null;

  pair((entry, one) => sameAddress(entry, one) && entry.key === one.key);
  // An address that stood beside the wrong name does not take that person with it.
  pair((entry, one) => sameAddress(entry, one) && !(replace && isAlone(entries, one.key)));
  pair((entry, one) => wasListed(entry, one) && entry.group === one.person.group);
  pair(wasListed);
  pair((entry, one) => (replace || couldBe(entry, one)) && onlyOfThatName(entry, one));
  pair(sameAddress);
  return matches;
}
