// A table for each group on the class list. A group is split only if no table could hold it.

import { alphabetical } from "@/lib/engine/phrase";
import { botsBeside, type Seats } from "./table-sizes";
import { seatLoose, split } from "./fill";
import type { ParticipantToSeat, Tables, Wishes } from "./plan";

export function byGroup(
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
): ParticipantToSeat[][] {
  const { seats } = wishes;
  const names = new Set(guests.flatMap(({ group }) => group ?? []));
  const loose = guests.filter(({ group }) => group === null);
  const groups = [...names].sort(alphabetical).flatMap((name) => {
    const members = guests.filter(({ group }) => group === name);
    return members.length > seats.max ? split(members, seats) : [members];
  });

  const tables: Tables = new Map(
    shareTables(groups, loose.length, seats).map((table, index) => [index + 1, table]),
  );
  seatLoose(tables, loose, wishes);
  return [...tables.values()];
}

/** Small groups join others, until the people with no group can fill the seats still empty. */
function shareTables(
  groups: ParticipantToSeat[][],
  loose: number,
  seats: Seats,
): ParticipantToSeat[][] {
  let tables = groups;
  const bots = (): number => tables.reduce((sum, { length }) => sum + botsBeside(length, seats), 0);
  for (const small of groups.toSorted((a, b) => a.length - b.length)) {
    if (bots() <= loose) break;
    if (small.length >= seats.min) continue;
    const hosts = tables
      .filter((table) => table !== small && table.length + small.length <= seats.max)
      .sort((a, b) => a.length - b.length);
    // Best is another small group, with which it makes a whole table.
    const host = hosts.findLast(({ length }) => length < seats.min) ?? hosts[0];
    if (!host) continue;
    host.push(...small);
    tables = tables.filter((table) => table !== small);
  }
  return tables;
}
