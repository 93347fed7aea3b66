// A leaver's seat goes to a bot, and back when they return.

import { nanoid } from "nanoid";
import type { By } from "@/lib/engine/seat";
import { seatsOpenTo, type Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import type { LiveSession } from "../live-session";
import { hasJoined } from "../joining/join-status";

/** How long a table in play does without someone before a bot sits in. */
const PATIENCE_MS = 40_000;

/** Since when each table has missed whom. If this is lost, the wait only starts again. */
const missed = new WeakMap<Table, Map<string, { gone: number; since: number }>>();

/**
 * Takes a sign of life from a person's page. Only these move seats, so when the whole room's Wi-Fi
 * fails, or everyone goes to lunch, no bots play the game out.
 *
 * A page that merely stays open gets no seat back: the instructor handed that one over on purpose.
 */
export async function signOfLife(
  session: LiveSession,
  personId: string,
  opening: boolean,
): Promise<void> {
  const returning = opening || !session.presence.isHere(personId);
  session.presence.heard(personId);
  const table = session.tableOf(personId)?.table;
  // A table reports its own failure to save. The page must still open, and say so.
  if (table)
    await Promise.allSettled(
      overdueAt(session, table).map((id) => standIn(session, id, "timeout")),
    );
  else if (returning) await giveSeatBack(session, personId, "person").catch(() => undefined);
}

function overdueAt(session: LiveSession, table: Table): string[] {
  const now = uptime().now();
  const before = missed.get(table);
  // Laptops sleep through a pause, so the wait starts when play does.
  // Phones sleep while people bargain aloud, too, and there a bot could do nothing for them.
  const isWaiting = !table.isOver && !table.clock.pause && !table.game.about.freeForm;
  const seated = isWaiting && !table.onPaper ? table.occupancy.seated : [];
  const absences = seated.flatMap(({ person }) => {
    const gone = session.presence.goneSince(person);
    if (gone === null) return [];
    const earlier = before?.get(person);
    return [[person, earlier?.gone === gone ? earlier : { gone, since: now }] as const];
  });
  missed.set(table, new Map(absences));
  return absences.filter(([, { since }]) => now - since >= PATIENCE_MS).map(([id]) => id);
}

/** Hands a person's seat to a bot, if they have one in a game that is in play. */
export function standIn(session: LiveSession, personId: string, by: By): Promise<void> {
  return session.change(async () => {
    const running = session.tableOf(personId);
    const seat = running?.table.seatOf(personId);
    if (seat) await running?.submit(nanoid(), by, { type: "seat-bot", seat });
  });
}

/** Only ever their own seat. Where anyone else should sit is for the instructor to say. */
export async function giveSeatBack(session: LiveSession, personId: string, by: By): Promise<void> {
  const running = session.tables.find(
    ({ table }) => table.occupancy.ownSeat(personId) && seatsOpenTo(table, personId).length > 0,
  );
  const seat = running?.table.occupancy.ownSeat(personId);
  if (!running || !seat) return;
  await session.change(async () => {
    if (session.tableOf(personId) || !hasJoined(session.participants.get(personId))) return;
    await running.submit(nanoid(), by, { type: "seat-person", participant: personId, seat });
  });
}
