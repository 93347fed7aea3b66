// Who sits where in a planned game. The console and the server both work it out here, so the brief
// that a student is given is for the role that the instructor sees.

import { sortBy } from "es-toolkit";
import type { About } from "@/lib/engine/game";
import { arrange } from "../seating/arrange";
import { mend, type Places, type Terms } from "../seating/mending/mend";
import { tablesBy, type ParticipantToSeat } from "../seating/plan";
import { rolesAt, type Roles } from "../seating/roles-by-hand";
import { shuffler } from "../seating/mix";
import { allowedSeats } from "../seating/table-sizes";
import type { PlannedGame } from "./lesson";
import type { Progress } from "./preparation";

export interface Member {
  id: string;
  group: string | null;
  listed: boolean;
  /** By the id of each scenario. */
  prepared?: Record<string, Progress>;
}

/** By its title first, since a case may have been edited since. */
export function roleIn(titles: string[], progress: Progress | undefined): number | null {
  if (!progress?.role) return null;
  const { index, title } = progress.role;
  if (titles[index] === title) return index;
  return titles.includes(title) ? titles.indexOf(title) : index < titles.length ? index : null;
}

export function rolesRead(people: Member[], scenario: string, { roles = [] }: About): Roles {
  return Object.fromEntries(
    people.flatMap(({ id, prepared }) => {
      const role = roleIn(roles, prepared?.[scenario]);
      return role === null ? [] : [[id, role]];
    }),
  );
}

export function termsOf(
  { game, settings, method }: PlannedGame,
  about: About,
  people: Member[],
  { apart, met }: Pick<Terms, "apart" | "met">,
): Terms {
  return {
    seats: allowedSeats(about.seats, settings.size, false),
    roleCount: about.roles?.length ?? 0,
    read: rolesRead(people, game, about),
    fewestTables: settings.contrast ? 2 : 1,
    method,
    apart,
    met,
  };
}

/** In an order that does not change as people join. */
const guestsOf = (people: Member[]): ParticipantToSeat[] =>
  sortBy(people, ["id"]).map(({ id, group }) => ({ id, group, sitsAt: null }));

/** A group stays together even if that takes bots, but in a case it needs someone to bargain with. */
const botsAllowed = ({ method, roleCount }: Terms): number | undefined =>
  method === "group" && roleCount === 0 ? Infinity : undefined;

/** New tables for the class list, with roles by lot for those who have read no brief. */
export function drawn(people: Member[], terms: Terms, seed: number): Places {
  const guests = guestsOf(people.filter(({ listed }) => listed));
  const { at } = arrange(guests, { ...terms, seed });
  if (terms.roleCount === 0) return { at, roles: {} };
  const shuffle = shuffler(seed);
  const roles: Roles = {};
  for (const table of tablesBy(guests, ({ id }) => at[id]).values())
    Object.assign(
      roles,
      rolesAt(
        shuffle(table).map(({ id }) => id),
        {},
        terms.roleCount,
      ),
    );
  return mend(guests, { at, roles }, terms);
}

/** The plan for the list as it now is. Earlier partners are left out, as they are slow to look up. */
export function forTheList(tables: Places, people: Member[], terms: Terms): Places {
  const expected = people.filter(({ id, listed }) => listed || id in tables.at);
  return mend(guestsOf(expected), tables, { ...terms, met: [] }, botsAllowed(terms));
}

/** The plan for those who have come. `plan` is the one for the list. */
export function forToday(plan: Places, today: Places | null, here: Member[], terms: Terms): Places {
  return mend(guestsOf(here), today ?? plan, terms, today ? Infinity : botsAllowed(terms));
}
