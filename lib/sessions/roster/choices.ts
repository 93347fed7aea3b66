// The few names that a student is offered for what they type. Nobody is sent the whole list.

import { alphabetical } from "@/lib/engine/phrase";
import { whyClosed } from "../joining/join";
import { nameBegins, nameKey, sameLetters, wordsOf } from "../names";
import type { Participant, LiveSession } from "../live-session";

export interface ListedName {
  id: string;
  name: string;
  /** What tells them from a namesake. */
  hint: string | null;
  taken: boolean;
}

type Mask = (local: string, domain: string) => string;

/** Ordered from the least revealing. None shows both halves of an address in full. */
const MASKS: Mask[] = [
  (local) => `${local.slice(0, 2)}…@…`,
  (local) => `…${local.slice(-2)}@…`,
  (_, domain) => `…@${domain}`,
  (local) => `${local.slice(0, 4)}…@…`,
  (local) => `…${local.slice(-4)}@…`,
  (local) => `${local.slice(0, 8)}…@…`,
  (local) => `${local}@…`,
];

const FEWEST_LETTERS = 3;
const MOST_CHOICES = 5;

const isListed = ({ listedName, removed }: Participant): boolean => listedName !== null && !removed;

export const hasClassList = (session: LiveSession): boolean =>
  [...session.participants.values()].some(isListed);

/**
 * A whole name always finds its owner, however short it is. Part of one must have a word of three
 * letters, and finds nobody while it fits more than a few.
 */
export function choicesFor(session: LiveSession, typed: string): ListedName[] {
  if (whyClosed(session)) return [];
  const words = wordsOf(typed);
  const spellings = [words, words.toReversed()].map((each) => each.join(""));
  const people = [...session.participants.values()].filter(({ removed }) => !removed);
  const whole = people.filter((person) =>
    spellings.some((spelling) => sameLetters(spellingOf(person), spelling)),
  );
  const begun = words.some((word) => [...word].length >= FEWEST_LETTERS)
    ? people.filter((person) => isListed(person) && nameBegins(soughtAs(person), typed))
    : [];
  const found = new Set([...whole, ...(begun.length > MOST_CHOICES ? [] : begun)]);
  return words.length === 0
    ? []
    : [...found]
        .map((person) => choiceOf(person, people))
        .sort((a, b) => alphabetical(a.name, b.name));
}

/** Each student who joins is compared with all the others, and a row is never changed in place. */
const spelt = new WeakMap<Participant, string>();

function spellingOf(person: Participant): string {
  const spelling = spelt.get(person) ?? wordsOf(soughtAs(person)).join("");
  spelt.set(person, spelling);
  return spelling;
}

/** A name that was numbered or cut short is found as the list has it, but not one that was corrected. */
function soughtAs({ name, listedName }: Participant): string {
  return listedName !== null && /(…|\(\d+\))$/.test(name) ? listedName : name;
}

function choiceOf(person: Participant, people: Participant[]): ListedName {
  const { id, name, listedName, tokenHash } = person;
  const namesakes = people.filter(
    (each) => listedName && each.listedName && nameKey(each.listedName) === nameKey(listedName),
  );
  const hint = namesakes.length > 1 ? hintsFor(namesakes)[namesakes.indexOf(person)] : null;
  return { id, name, hint: hint || null, taken: tokenHash !== null };
}

function hintsFor(namesakes: Participant[]): string[] {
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
