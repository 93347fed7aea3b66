// Makes a plan, and keeps it in step with who is here while moving as few people as it can.

import { sum } from "es-toolkit";
import { headcounts, type Seats } from "./table-sizes";
import { byGroup } from "./by-group";
import { seatLoose, squeezeIn } from "./fill";
import { pairsAgain } from "./friction";
import { mix, shuffler } from "./mix";
import {
  add,
  botsIn,
  NO_PLAN,
  tablesBy,
  unusedNumber,
  type ParticipantToSeat,
  type SeatingPlan,
  type Tables,
  type Wishes,
} from "./plan";

/** The plan for these guests that follows from the one before. */
export function arrange(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  before = NO_PLAN,
): SeatingPlan {
  if (wishes.method === "table") return planOf(whereTheySit(guests, wishes, before), before);
  if (before === NO_PLAN && wishes.method === "group") return evenOut(guests, wishes, before);
  const kept = keep(guests, wishes, before);
  if (before.held) return planOf(kept, before);

  const even = evened(kept, guests, wishes, before);
  const fewest = faults(even, wishes);
  if (before === NO_PLAN || faults(kept, wishes).some((count, at) => count > (fewest[at] ?? 0)))
    return planOf(mix(even, wishes), before);
  return separate(guests, wishes, planOf(renumbered([...kept.values()], before), before));
}

/** With the fewest bots again, even if the plan is held. */
export function evenOut(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  before: SeatingPlan,
): SeatingPlan {
  const even = evened(keep(guests, wishes, before), guests, wishes, before);
  return planOf(mix(even, wishes, before.placed), before);
}

/** Parts those who are to be kept apart, even if the plan is held. */
export function separate(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  plan: SeatingPlan,
): SeatingPlan {
  const tables = tablesBy(guests, ({ id }) => plan.at[id]);
  if (pairsAgain(tables.values(), wishes.apart).length === 0) return plan;
  return planOf(mix(tables, wishes, plan.placed), plan);
}

/** Everyone stays, whoever comes back gets their table if it has room, and the new fit in. */
function keep(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  { at, left, held }: SeatingPlan,
): Tables {
  const tables = tablesBy(guests, ({ id }) => at[id]);
  const arrivals = guests.filter((guest) => {
    if (at[guest.id]) return false;
    const former = left[guest.id];
    if (!former || !(held || tables.has(former))) return true;
    if ((tables.get(former)?.length ?? 0) >= wishes.seats.max) return true;
    add(tables, former, guest);
    return false;
  });
  squeezeIn(tables, shuffler(wishes.seed)(arrivals), wishes);
  return tables;
}

function whereTheySit(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  { at, placed }: SeatingPlan,
): Tables {
  const isPlaced = ({ id }: ParticipantToSeat): boolean => placed.includes(id) && id in at;
  const tables = tablesBy(
    [...guests.filter(isPlaced), ...guests.filter((guest) => !isPlaced(guest))],
    (guest) => (isPlaced(guest) ? at[guest.id] : guest.sitsAt),
  );
  const overflow = [...tables.values()].flatMap((table) => table.splice(wishes.seats.max));
  const silent = guests.filter((guest) => !isPlaced(guest) && guest.sitsAt === null);
  seatLoose(tables, [...silent, ...overflow], wishes);
  return mix(tables, wishes, placed);
}

/** At the sizes that suit the class. */
function evened(
  kept: Tables,
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
  before: SeatingPlan,
): Tables {
  return wishes.method === "group"
    ? mix(renumbered(byGroup(guests, wishes), before), wishes, before.placed)
    : renumbered(resized(kept, guests.length, wishes.seats, before.placed), before);
}

function resized(
  tables: Tables,
  people: number,
  seats: Seats,
  placed: string[],
): ParticipantToSeat[][] {
  const lastToMove = ({ id }: ParticipantToSeat): number => Number(placed.includes(id));
  const old = [...tables.values()]
    .map((table) => table.toSorted((a, b) => lastToMove(b) - lastToMove(a)))
    .sort((a, b) => b.length - a.length);
  const counts = headcounts(people, seats);
  const moving = old.flatMap((table, index) => table.splice(counts[index] ?? 0));
  return counts.map((count, index) => {
    const staying = old[index] ?? [];
    return [...staying, ...moving.splice(0, count - staying.length)];
  });
}

/** The problems in a plan that are worth moving people to mend. */
function faults(tables: Tables, { method, seats }: Wishes): number[] {
  const lists = [...tables.values()];
  const bots = botsIn(tables, seats);
  if (method !== "group")
    return [bots, lists.filter(({ length }) => !seats.preferred.includes(length)).length];
  const groups = lists.map((table) => new Set(table.flatMap(({ group }) => group ?? [])).size);
  return [bots, sum(groups), groups.filter((count) => count > 1).length];
}

/** From 1 with no gaps, and where it can be, with the number that its people had. */
function renumbered(lists: ParticipantToSeat[][], { at }: SeatingPlan): Tables {
  const tables: Tables = new Map();
  const unnumbered = lists.filter((people) => {
    const [most] = [...tablesBy(people, ({ id }) => at[id])]
      .filter(([number]) => number <= lists.length && !tables.has(number))
      .sort(([, a], [, b]) => b.length - a.length);
    if (most) tables.set(most[0], people);
    return !most;
  });
  for (const people of unnumbered) tables.set(unusedNumber(tables), people);
  return tables;
}

function planOf(tables: Tables, before: SeatingPlan): SeatingPlan {
  const at = Object.fromEntries(
    [...tables].flatMap(([number, people]) => people.map(({ id }) => [id, number] as const)),
  );
  const left = Object.entries({ ...before.left, ...before.at }).filter(([id]) => !(id in at));
  const placed = before.placed.filter((id) => id in at);
  return { ...before, at, left: Object.fromEntries(left), placed };
}
