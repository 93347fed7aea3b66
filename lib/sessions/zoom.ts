// The file from which Zoom assigns breakout rooms: a room for each table.

import { stringify } from "csv-stringify/sync";
import type { PlannedTable } from "./launch-class";
import type { Room } from "./room";

const HEADER = ["Pre-assign Room Name", "Email Address"];

export interface ZoomRooms {
  /** It holds addresses, so it is for saving and never for showing. */
  csv: string;
  assigned: number;
  /** Those whom the file leaves out. */
  noAddress: { name: string; table: number }[];
}

export function zoomRooms(room: Room, tables: readonly PlannedTable[]): ZoomRooms {
  const seated = tables.flatMap(({ number, people }) =>
    people.flatMap((id) => room.people.get(id) ?? []).map((person) => ({ ...person, number })),
  );
  const rows = seated.flatMap(({ number, email }) => (email ? [[`Table ${number}`, email]] : []));
  return {
    // No byte order mark, which a reader could take for part of the first heading.
    csv: stringify([HEADER, ...rows], { record_delimiter: "windows", escape_formulas: true }),
    assigned: rows.length,
    noAddress: seated.flatMap(({ name, email, number }) => (email ? [] : { name, table: number })),
  };
}
