// Who has which role at a table, in a game that has fixed roles.

import type { Random } from "@/lib/engine/random";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { MOST_IN_A_ROLE } from "../seating/mending/vacancies";

export interface Cast {
  /** One for each seat: a person, or null for a bot. */
  people: (string | null)[];
  /** One for each seat. The first seats have the roles in order, and any others share one. */
  roles?: number[];
}

/**
 * Whoever has no role in `chosen` gets one by lot. People share a role only once every role is
 * filled, and a bot never shares one, so any bots beyond the empty roles are left out.
 */
export function castTable(
  titles: string[],
  planned: (string | null)[],
  chosen: Record<string, number>,
  random: Random,
): Result<Cast> {
  const people = random.shuffle(planned.filter((id) => id !== null));
  if (people.some((id) => (chosen[id] ?? 0) >= titles.length))
    return refuse("someone has a role that this game does not have.");
  const sides = titles.map((title, role) => ({
    title,
    role,
    members: people.filter((id) => chosen[id] === role),
  }));
  for (const id of people.filter((each) => chosen[each] === undefined)) {
    const [fewest] = random.shuffle(sides).sort((a, b) => a.members.length - b.members.length);
    fewest?.members.push(id);
  }

  const crowded = sides.find(({ members }) => members.length > MOST_IN_A_ROLE);
  if (crowded) return refuse(`more than two people have the role “${crowded.title}”.`);
  const unfilled = sides.filter(({ members }) => members.length === 0)[
    planned.length - people.length
  ];
  if (unfilled) return refuse(`nobody has the role “${unfilled.title}”.`);
  const shared = sides.filter(({ members }) => members.length > 1);
  return accept({
    people: [
      ...sides.map(({ members }) => members[0] ?? null),
      ...shared.flatMap(({ members }) => members.slice(1)),
    ],
    roles: [...sides, ...shared].map(({ role }) => role),
  });
}
