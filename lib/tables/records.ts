import type { RecordedOccupant, TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { seatName } from "./seats/names";
import type { Lineup } from "./seats/occupancy";
import type { Table } from "./table";

type NameOf = (participantId: string) => string;

const THEN = ", then ";

/** Everyone who has held a seat, so that someone who leaves early keeps their place in the record. */
function peopleAt(table: Table, seat: Seat, nameOf: NameOf): string[] {
  const now = table.occupancy.personAt(seat);
  const former = everyoneAt(table, seat).filter((person) => person !== now);
  return [...former, ...(now === null ? [] : [now])].map((id) => nameOf(id));
}

function everyoneAt({ occupancy: { stints } }: Table, seat: Seat): string[] {
  return [...new Set(stints.filter((stint) => stint.seat === seat).map(({ person }) => person))];
}

/** The whole game, with no names of those who came and went. For the console, which has lineups. */
export const namelessRecordOf = (table: Table): TableRecord => bySeat(table, () => "");

/** What the debrief and the export are computed from. */
export function recordOf(table: Table, nameOf: NameOf): TableRecord {
  return { ...bySeat(table, nameOf), occupants: occupantsAt(table, nameOf) };
}

function bySeat(table: Table, nameOf: NameOf): TableRecord {
  return {
    number: table.number,
    options: table.options,
    participants: table.seats.map(
      (seat) => peopleAt(table, seat, nameOf).join(THEN) || (table.botAt(seat) ?? ""),
    ),
    events: [...table.log.gameEvents],
    state: table.match.state,
    alliances: table.match.alliances.record(),
    stopped: table.controls.stopped,
    held: table.occupancy.stints.map(({ seat }) => seat),
    attended: isAttended(table),
    ...(table.onPaper && { paper: true }),
  };
}

function occupantAt(
  table: Table,
  seat: Seat,
  nameOf: NameOf,
  lineup: Lineup,
): Omit<RecordedOccupant, "since"> {
  const { person, bot } = table.occupancy.occupant(seat, lineup);
  const name = seatName(table, seat, nameOf, lineup);
  // A chart has no icon to mark a bot.
  return { seat, name: person === null ? `${name} (bot)` : name, bot: bot !== null };
}

function occupantsAt(table: Table, nameOf: NameOf): RecordedOccupant[] {
  return table.occupancy.handovers.flatMap(({ seat, when }, lineup, all) => [
    ...(all.findIndex((each) => each.seat === seat) === lineup
      ? [{ ...occupantAt(table, seat, nameOf, lineup), since: null }]
      : []),
    { ...occupantAt(table, seat, nameOf, lineup + 1), since: when },
  ]);
}

/**
 * One per seat, for what spans the whole game, such as a chart's line. A stand-in is left to the
 * footnote.
 */
export function chartNames(table: Table, nameOf: NameOf): string[] {
  return table.seats.map((seat) => {
    const names = everyoneAt(table, seat).map((id) => nameOf(id));
    return names.join(" / ") || occupantAt(table, seat, nameOf, 0).name;
  });
}

export const isAttended = (table: Table): boolean => table.people.length > 0;
