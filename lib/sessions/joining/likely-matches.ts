// Who may have typed a name, in their own way, that the class list is still waiting for.

import { nameBegins, unnumbered } from "../names";
import type { JoinStatus } from "./join-status";

interface Named {
  name: string;
  listed: boolean;
  joinStatus: JoinStatus;
}

/** A name that fits more than this is better looked up by hand. */
const MOST_GUESSES = 3;

export function likelyMatches<Person extends Named>(
  people: Person[],
): { typed: Person; missing: Person }[] {
  const expected = people.filter(({ joinStatus }) => joinStatus === "expected");
  return people
    .filter(({ joinStatus, listed }) => joinStatus === "joined" && !listed)
    .flatMap((typed) => {
      const fitting = expected.filter(
        (missing) =>
          nameBegins(unnumbered(missing.name), unnumbered(typed.name)) ||
          nameBegins(unnumbered(typed.name), unnumbered(missing.name)),
      );
      return fitting.length > MOST_GUESSES ? [] : fitting.map((missing) => ({ typed, missing }));
    });
}
