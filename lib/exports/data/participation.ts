import { alphabetical } from "@/lib/engine/phrase";
import type { Participant } from "@/lib/sessions/live-session";
import type { Table } from "@/lib/tables/table";
import { csvHeader, csvLines, type CsvRow } from "./csv";

const COLUMNS = ["name", "table", "seat", "moves", "timed_out", "email", "group"];

/** A row for each table at which a person sat, and one for anyone in the class who sat at none. */
export function participationCsv(people: Iterable<Participant>, tables: Table[]): Uint8Array {
  const rows = [...people]
    .filter(({ erased }) => !erased)
    .sort((a, b) => alphabetical(a.name, b.name))
    .flatMap(({ id, name, email, group, removed }): CsvRow[] => {
      const who = { name, email, group };
      const sittings = tables.flatMap((table) => {
        const seat = table.occupancy.ownSeat(id);
        const { moves, timedOut } = table.attention.participation.of(id);
        // Nobody counted a paper table's moves, and a 0 would be read as idleness.
        const counts: CsvRow = table.onPaper ? {} : { moves, timed_out: timedOut };
        return seat ? [{ ...who, table: table.number, seat, ...counts }] : [];
      });
      return sittings.length > 0 || removed ? sittings : [{ ...who, moves: 0, timed_out: 0 }];
    });
  return Buffer.from(csvHeader(COLUMNS) + csvLines(COLUMNS, rows));
}
