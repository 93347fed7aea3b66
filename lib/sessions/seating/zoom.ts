// The files from which Zoom assigns breakout rooms: a room for each table.

import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import type { PlannedTable } from "../launch/launch-class";
import type { LiveSession } from "../live-session";

const HEADER = ["Pre-assign Room Name", "Email Address"];
/** Zoom also stops at 1,000 people, which is as many as a session takes. */
const MOST_ROOMS = 100;

/** A spreadsheet would take a leading sign for a formula, and Zoom would not know it once escaped. */
const addressSchema = z.email().regex(/^\w/);

export interface ZoomFile {
  /** It holds addresses, so it is for saving and never for showing. */
  csv: string;
  firstTable: number;
  lastTable: number;
}

export interface ZoomRooms {
  /** One for each meeting that the tables need. */
  files: ZoomFile[];
  mostRooms: number;
  assigned: number;
  /** Those whom the files leave out. */
  noAddress: { name: string; table: number }[];
}

export function zoomRooms(session: LiveSession, tables: readonly PlannedTable[]): ZoomRooms {
  const seated = tables.flatMap(({ number, people }) =>
    people
      .flatMap((id) => session.participants.get(id) ?? [])
      .map(({ name, email }) => ({
        name,
        table: number,
        email: addressSchema.safeParse(email).data,
      })),
  );
  // Zoom puts an address in one room only.
  const owners = new Map(seated.toReversed().map((person) => [person.email, person]));
  const assigned = seated.filter((person) => person.email && owners.get(person.email) === person);

  // A table with no address in it needs a room too, so it counts towards its meeting's.
  const meetings = Math.ceil(tables.length / MOST_ROOMS);
  const each = Math.ceil(tables.length / meetings);
  const files = Array.from({ length: meetings }, (_, meeting) => {
    const numbers = tables.slice(meeting * each, (meeting + 1) * each).map(({ number }) => number);
    const rows = assigned
      .filter(({ table }) => numbers.includes(table))
      .map(({ table, email }) => [`Table ${table}`, email]);
    // No byte order mark, which a reader could take for part of the first heading.
    const csv = stringify([HEADER, ...rows], { record_delimiter: "windows" });
    const span = { firstTable: Math.min(...numbers), lastTable: Math.max(...numbers) };
    return rows.length > 0 ? { csv, ...span } : [];
  });
  return {
    files: files.flat(),
    mostRooms: MOST_ROOMS,
    assigned: assigned.length,
    noAddress: seated
      .filter((person) => !assigned.includes(person))
      .map(({ name, table }) => ({ name, table })),
  };
}
