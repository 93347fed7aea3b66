// Which bot's seat a person would be given.

import type { Seat } from "@/lib/engine/seat";
import type { Table } from "./table";

/** Whether someone has left this seat, and may come back for it. */
export function isKept({ formerSeats }: Table, seat: Seat): boolean {
  return [...formerSeats.values()].includes(seat);
}

export function seatFor(table: Table, personId: string): Seat | null {
  // Someone who comes back gets their own seat, so that nobody sees the secrets of two.
  const former = table.formerSeats.get(personId);
  const free = (former ? [former] : table.seats).filter((seat) => table.botAt(seat) !== null);
  return free.find((seat) => !isKept(table, seat)) ?? free[0] ?? null;
}
