// Fits a plan that was made in advance to those who have come. In this order, it parts those who
// are kept apart, uses the fewest bots, and moves the fewest people. A role whose brief has been
// read never changes.

import { partition, sortBy, sumBy } from "es-toolkit";
import { frictionOf, pairsAgain } from "../friction";
import { add, tablesBy, type ParticipantToSeat as Guest, type Tables, type Wishes } from "../plan";
import { rolesAt, type Roles } from "../roles-by-hand";
import { awkwardness } from "../table-sizes";
import { Room } from "./room";
import { botsAt, hasRoomFor, tableCounts, type Needs } from "./vacancies";

/** How many smaller numbers of tables are tried after the last one that was a gain. */
const PATIENCE = 3;

export interface Places {
  /** Each person's table. */
  at: Record<string, number>;
  /** Empty in a game that has no fixed roles. */
  roles: Roles;
  /** The numbers of the tables that play with the box. Nobody is moved to or from them. */
  paper?: number[];
}

export interface Terms extends Needs, Pick<Wishes, "method" | "apart" | "met"> {
  /** An experiment needs two. */
  fewestTables: number;
}

/** The bots that a plan has if everyone in it comes. */
export function botsPlanned({ at, roles, paper = [] }: Places, needs: Needs): number {
  const tables = tablesBy(
    Object.keys(at).map((id) => ({ id })),
    ({ id }) => at[id],
  );
  return sumBy([...tables], ([number, people]) =>
    paper.includes(number) ? 0 : botsAt(people, { ...needs, read: roles }),
  );
}

/** Nobody is moved to save a bot while there are no more than `botsAllowed`. */
export function mend(
  guests: readonly Guest[],
  plan: Places,
  terms: Terms,
  botsAllowed = botsPlanned(plan, terms),
): Places {
  const { paper = [] } = plan;
  const [onPaper, others] = partition(guests, ({ id }) => paper.includes(plan.at[id] ?? 0));
  const tables = others.length > 0 ? bestTables(others, plan, terms, botsAllowed) : [];
  const mended: Places = { ...plan, at: {}, roles: {} };
  for (const [number, people] of [...tables, ...tablesBy(onPaper, ({ id }) => plan.at[id])]) {
    // Whoever was planned for a table has the first claim to their role there.
    const ids = sortBy(people, [({ id }) => Number(plan.at[id] !== number)]).map(({ id }) => id);
    for (const id of ids) mended.at[id] = number;
    if (terms.roleCount > 0)
      Object.assign(mended.roles, rolesAt(ids, plan.roles, terms.roleCount, terms.read));
  }
  return mended;
}

function bestTables(guests: Guest[], plan: Places, terms: Terms, botsAllowed: number): Tables {
  const planned: Tables = new Map();
  const loose = guests.filter((guest) => {
    const number = plan.at[guest.id];
    if (!number || !hasRoomFor(guest.id, planned.get(number) ?? [], terms)) return true;
    add(planned, number, guest);
    return false;
  });
  const fullestFirst = sortBy([...planned], [([, people]) => -people.length, ([number]) => number]);
  const friction = frictionOf(terms);
  const reserved = new Set([...Object.values(plan.at), ...(plan.paper ?? [])]);

  function withTables(count: number): Room {
    const room = new Room(fullestFirst.slice(0, count), terms, friction, reserved);
    while (room.tables.size < count) room.open();
    room.seat([...fullestFirst.slice(count).flatMap(([, people]) => people), ...loose]);
    return room;
  }

  function faults({ tables, bots }: Room): number[] {
    const lists = [...tables.values()];
    const moved = ([number, people]: [number, Guest[]]): number =>
      people.filter(({ id }) => (plan.at[id] ?? number) !== number).length;
    return [
      lists.filter(({ length }) => length === 0).length,
      Math.max(0, terms.fewestTables - lists.length),
      pairsAgain(lists, terms.apart).length,
      Math.max(bots, botsAllowed),
      sumBy([...tables], moved),
      bots,
      sumBy(lists, ({ length }) => awkwardness(length, terms.seats)),
    ];
  }

  let best = withTables(planned.size);
  if (loose.length === 0 && best.bots <= botsAllowed) return best.tables;
  const [least, most] = tableCounts(guests, terms, terms.fewestTables);
  const useful = planned.size + Math.ceil(loose.length / terms.seats.min);
  let count = Math.max(least, Math.min(most, useful));
  for (let idle = 0; count >= least && idle <= PATIENCE; count--, idle++) {
    const room = withTables(count);
    room.replaceBots();
    if (isFewer(faults(room), faults(best))) [best, idle] = [room, 0];
  }
  return best.tables;
}

function isFewer(faults: number[], than: number[]): boolean {
  const gaps = faults.map((count, at) => count - (than[at] ?? 0));
  return (gaps.find((gap) => gap !== 0) ?? 0) < 0;
}
