import type { RecordedOccupant, TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { seatName } from "./seats/names";
import type { Lineup } from "./seats/occupancy";
import type { Table } from "./table";

type NameOf = (participantId: string) => string;

const THEN = ", then ";

/** Everyone who has held a seat, so that someone who leaves early keeps their place in the record. */
function peopleAt(table: Table, seat: Seat, nameOf: NameOf): string[] {
  const { stints } = table.occupancy;
  const now = table.occupancy.personAt(seat);
  const former = new Set(
    stints.flatMap((each) => (each.seat === seat && each.person !== now ? each.person : [])),
  );
  return [...former, ...(now === null ? [] : [now])].map((id) => nameOf(id));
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
    const people = table.occupancy.stints.flatMap((stint) =>
      stint.seat === seat ? stint.person : [],
    );
    return (
      [...new Set(people)].map((id) => nameOf(id)).join(" / ") ||
      occupantAt(table, seat, nameOf, 0).name
    );
  });
}

export const isAttended = (table: Table): boolean => table.people.length > 0;
