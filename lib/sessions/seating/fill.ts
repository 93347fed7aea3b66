// Finds seats for people who have none, and moves nobody who has one.

import { minBy, sumBy } from "es-toolkit";
import { awkwardness, fewestBots, headcounts, type Seats } from "./table-sizes";
import { frictionOf, SAVES_A_BOT } from "./friction";
import { add, unusedNumber, type ParticipantToSeat, type Tables, type Wishes } from "./plan";

/** Each takes the free seat that suits best. Those for whom there is none get new tables. */
export function squeezeIn(
  tables: Tables,
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
): void {
  const { seats } = wishes;
  const friction = frictionOf(wishes);
  const crowding = (size: number): number =>
    size < seats.min
      ? SAVES_A_BOT - size
      : (awkwardness(size + 1, seats) - awkwardness(size, seats)) / 10 + size / 1000;
  const standing = guests.filter((guest) => {
    const open = [...tables.values()].filter(({ length }) => length < seats.max);
    const best = minBy(open, (table) => friction(guest, table) + crowding(table.length));
    best?.push(guest);
    return !best;
  });
  for (const table of split(standing, seats)) add(tables, unusedNumber(tables), ...table);
}

/** They take bots' seats, then tables of their own, and join others only where that saves a bot. */
export function seatLoose(
  tables: Tables,
  guests: readonly ParticipantToSeat[],
  wishes: Wishes,
): void {
  const { seats } = wishes;
  const seatsUpTo = (size: number): number =>
    sumBy([...tables.values()], ({ length }) => Math.max(0, size - length));
  const botsLeft = (joining: number): number => fewestBots(guests.length - joining, seats);
  const most = Math.min(guests.length, seatsUpTo(seats.max));
  let joining = Math.min(guests.length, seatsUpTo(seats.min));
  for (let more = joining; more <= most; more++) {
    if (botsLeft(more) < botsLeft(joining)) joining = more;
  }
  squeezeIn(tables, guests.slice(0, joining), wishes);
  for (const table of split(guests.slice(joining), seats))
    add(tables, unusedNumber(tables), ...table);
}

/** Into the tables that suit so many. */
export function split(guests: readonly ParticipantToSeat[], seats: Seats): ParticipantToSeat[][] {
  const waiting = [...guests];
  return headcounts(guests.length, seats).map((count) => waiting.splice(0, count));
}
