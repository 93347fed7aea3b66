import { handoversAt } from "@/lib/tables/seats/occupancy";
import type { Table } from "@/lib/tables/table";
import { stepName } from "./bookmarks";

/** The footnote to a table's charts: a sentence for each seat that changed hands. */
export function handoverNotes(table: Table, nameOf: (personId: string) => string): string[] {
  const step = stepName(table.game).toLowerCase();
  return table.seats.flatMap((seat) => {
    const text = handoversAt(table.occupancy.stints, seat, nameOf, step);
    return text ? [`Seat ${seat}: ${text}.`] : [];
  });
}
