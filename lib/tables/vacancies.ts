// Which bot's seat a person would be given.

import type { Seat } from "@/lib/engine/seat";
import type { RunningTable } from "./running-table";
import type { Table } from "./table";

/** Whether someone has left this seat, and may come back for it. */
function isKept({ formerSeats }: Table, seat: Seat): boolean {
  return [...formerSeats.values()].includes(seat);
}

export function seatFor(table: Table, personId: string): Seat | null {
  // Someone who comes back gets their own seat, so that nobody sees the secrets of two.
  const former = table.formerSeats.get(personId);
  const free = (former ? [former] : table.seats).filter((seat) => table.botAt(seat) !== null);
  return free.find((seat) => !isKept(table, seat)) ?? free[0] ?? null;
}

/** A seat is "kept" for someone else, who has left it and would lose it. */
export type Vacancy = "own" | "free" | "kept" | "none";

const BEST_FIRST: Vacancy[] = ["own", "free", "kept"];

export function bestOffer(
  tables: readonly RunningTable[],
  personId: string,
): { running: RunningTable; vacancy: Vacancy } | undefined {
  const offers = tables.map((running) => ({
    running,
    vacancy: vacancyAt(running.table, personId),
  }));
  return BEST_FIRST.flatMap((wanted) => offers.filter(({ vacancy }) => vacancy === wanted))[0];
}

function vacancyAt(table: Table, personId: string): Vacancy {
  const seat = table.isOver ? null : seatFor(table, personId);
  if (!seat) return "none";
  if (table.formerSeats.has(personId)) return "own";
  return isKept(table, seat) ? "kept" : "free";
}
