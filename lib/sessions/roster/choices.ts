// The class list as a student may see it, to pick their name from.

import { alphabetical } from "@/lib/engine/phrase";
import { nameKey } from "../names";
import type { Person } from "../room";

export interface Choice {
  id: string;
  name: string;
  /** What tells them from a namesake. */
  hint: string | null;
  taken: boolean;
}

type Mask = (local: string, domain: string) => string;

/** From the least telling. None shows both halves of an address in full. */
const MASKS: Mask[] = [
  (local) => `${local.slice(0, 2)}…@…`,
  (local) => `…${local.slice(-2)}@…`,
  (_, domain) => `…@${domain}`,
  (local) => `${local.slice(0, 4)}…@…`,
  (local) => `…${local.slice(-4)}@…`,
  (local) => `${local.slice(0, 8)}…@…`,
  (local) => `${local}@…`,
];

export function choicesOf(people: Iterable<Person>): Choice[] {
  const byName = new Map<string, Person[]>();
  for (const person of people) {
    if (person.listedName === null || person.removed) continue;
    const key = nameKey(person.listedName);
    byName.set(key, [...(byName.get(key) ?? []), person]);
  }
  return [...byName.values()]
    .flatMap((namesakes) => {
      const hints = namesakes.length > 1 ? hintsFor(namesakes) : [];
      return namesakes.map(({ id, name, tokenHash }, index) => ({
        id,
        name,
        hint: hints[index] || null,
        taken: tokenHash !== null,
      }));
    })
    .sort((a, b) => alphabetical(a.name, b.name));
}

function hintsFor(namesakes: Person[]): string[] {
  const tries = MASKS.map((mask) =>
    namesakes.map(({ email }) => {
      const [local = "", domain = ""] = email?.split("@") ?? [];
      return email && mask(local, domain);
    }),
  );
  const [masked = []] = tries.sort((a, b) => new Set(b).size - new Set(a).size);
  return namesakes.map(({ group }, index) =>
    [masked[index], group && /^\d+$/.test(group) ? `Group ${group}` : group]
      .filter(Boolean)
      .join(" · "),
  );
}
