// Who sits where in a planned game. The console and the server both work it out here, so the brief
// that a student is given is for the role that the instructor sees.

import { omit, sortBy } from "es-toolkit";
import type { About } from "@/lib/engine/game";
import { arrange, separate } from "../seating/arrange";
import { mend, type Places, type Terms } from "../seating/mending/mend";
import { hasRoomFor } from "../seating/mending/vacancies";
import { add, NO_PLAN, peopleAt, tablesBy, type ParticipantToSeat } from "../seating/plan";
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

/** `places` with those who are to be kept apart at different tables, where that can be done. */
export function parted(places: Places, people: Member[], terms: Terms): Places {
  const guests = guestsOf(people.filter(({ id }) => id in places.at));
  const { at } = separate(guests, { ...terms, seed: 0 }, { ...NO_PLAN, at: places.at });
  return at === places.at ? places : mend(guests, { ...places, at }, terms);
}

/** A move is one new place, and a swap is two. Whoever may change role takes the one that is free. */
export function withMoves(places: Places, moves: Places["at"], { roleCount, read }: Terms): Places {
  const at = { ...places.at, ...moves };
  if (roleCount === 0) return { ...places, at };
  const chosen = omit(places.roles, Object.keys(moves));
  const roles: Roles = {};
  for (const ids of peopleAt(at)) Object.assign(roles, rolesAt(ids, chosen, roleCount, read));
  return { ...places, at, roles };
}

/** Today's tables, with the seat in `plan` kept for each who is yet to come, if it is still free. */
export function withSeatsKept(today: Places, plan: Places, terms: Terms): Places {
  const tables = tablesBy(
    Object.keys(today.at).map((id) => ({ id })),
    ({ id }) => today.at[id],
  );
  const at = { ...today.at };
  for (const [id, number] of Object.entries(plan.at)) {
    if (id in at || !hasRoomFor(id, tables.get(number) ?? [], terms)) continue;
    add(tables, number, { id });
    at[id] = number;
  }
  return { ...today, at, roles: { ...plan.roles, ...today.roles } };
}

/** Nothing is moved if that saves no bot. */
export const withFewestBots = (today: Places, here: Member[], terms: Terms): Places =>
  mend(guestsOf(here), today, terms, 0);
