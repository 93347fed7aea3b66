import type { TableRecord } from "@/lib/engine/report";
import type { Seat } from "@/lib/engine/seat";
import { seatName } from "./names";
import type { Table } from "./table";

type NameOf = (participantId: string) => string;

const THEN = ", then ";

/** Everyone who has held a seat, so that someone who leaves early keeps their place in the record. */
function peopleAt(table: Table, seat: Seat, nameOf: NameOf): string[] {
  const former = [...table.formerSeats].flatMap(([id, held]) =>
    held === seat && table.seatOf(id) !== seat ? [nameOf(id)] : [],
  );
  return table.botAt(seat) ? former : [...former, seatName(table, seat, nameOf)];
}

/** What the debrief and the export are computed from. */
export function recordOf(table: Table, nameOf: NameOf): TableRecord {
  return {
    number: table.number,
    options: table.options,
    participants: table.seats.map(
      (seat) => peopleAt(table, seat, nameOf).join(THEN) || (table.botAt(seat) ?? ""),
    ),
    events: [...table.gameEvents],
    state: table.match.state,
    alliances: table.match.alliances.record(),
    stopped: table.stopped,
    attended: isAttended(table),
  };
}

/** For the console, which writes seats as phrases. */
export const namelessRecordOf = (table: Table): TableRecord => recordOf(table, () => "");

/** One a seat, for charts, where a bot has no icon to mark it. */
export function chartNames(table: Table, nameOf: NameOf): string[] {
  return table.seats.map((seat) => {
    const people = peopleAt(table, seat, nameOf);
    if (people.length === 0) return `${seatName(table, seat, nameOf)} (bot)`;
    return [...people, ...(table.botAt(seat) ? ["a bot"] : [])].join(THEN);
  });
}

export const isAttended = (table: Table): boolean => table.people.length > 0;
