import type { Seat } from "@/lib/engine/seat";
import type { Table } from "../table";

/** The bots' seats that a person could take. Whoever comes back gets their own, so that nobody sees the secrets of two. */
export function seatsOpenTo(table: Table, personId: string): Seat[] {
  if (table.isOver) return [];
  const own = table.occupancy.ownSeat(personId);
  return (own ? [own] : table.seats).filter((seat) => table.botAt(seat) !== null);
}
