import type { TableRecord } from "@/lib/engine/report";
import { seatName } from "./names";
import type { Table } from "./table";

type NameOf = (participantId: string) => string;

/** What the debrief and the export are computed from. */
export function recordOf(table: Table, nameOf: NameOf): TableRecord {
  return {
    number: table.number,
    options: table.options,
    participants: table.seats.map((seat) => table.botAt(seat) ?? seatName(table, seat, nameOf)),
    events: [...table.gameEvents],
    state: table.match.state,
    alliances: table.match.alliances.record(),
  };
}

/** One a seat, for charts, where a bot has no icon to mark it. */
export function chartNames(table: Table, nameOf: NameOf): string[] {
  return table.seats.map(
    (seat) => seatName(table, seat, nameOf) + (table.botAt(seat) ? " (bot)" : ""),
  );
}
