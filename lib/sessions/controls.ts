import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import type { InstructorCommand } from "@/lib/tables/requests";
import type { LiveSession } from "./live-session";
import { bestOffer, bestOfferAt, suitsRole } from "./seating/seat-offers";
import { hasJoined } from "./joining/join-status";

const GONE = refuse("That table belongs to an earlier game.");

/** With no `tableId` it goes to every table, and is refused only if every one refuses it. */
export async function control(
  session: LiveSession,
  tableId: string | null,
  id: string,
  order: InstructorCommand,
): Promise<Result> {
  const tables = session.tables.filter(({ table }) => tableId === null || table.id === tableId);
  const results = await Promise.all(
    tables.map((running) => running.submit(id, "instructor", order)),
  );
  return results.find((result) => result.ok) ?? results[0] ?? GONE;
}

/**
 * Gives a person a bot's seat: the best one, or the best at `tableId`. With `seat`, it is the one that
 * the instructor was shown, or none.
 */
export function seatPerson(
  session: LiveSession,
  personId: string,
  tableId: string | null,
  id: string,
  seat?: Seat,
): Promise<Result> {
  return session.change(async () => {
    if (!hasJoined(session.participants.get(personId)))
      return refuse("That person is not in this session.");
    const current = session.tableOf(personId);
    if (current && !current.table.isOver) return DONE;
    const asked = session.tables.filter(({ table }) => table.id === tableId && !table.isOver);
    const offer =
      asked.length > 0 ? bestOfferAt(session, asked, personId) : bestOffer(session, personId);
    const chosen = session.tables.find(({ table }) => table.id === offer?.tableId);
    if (!offer || !chosen) return refuse("No bot has a seat that they could take.");
    if (seat !== undefined && chosen.table.id !== tableId) return refuse("That game is over.");
    if (
      seat !== undefined &&
      chosen.table.seats.includes(seat) &&
      !suitsRole(session, chosen.table, seat, personId)
    )
      return refuse("They have read another role’s brief, so they cannot take that seat.");
    const seated = await chosen.submit(id, "instructor", {
      type: "seat-person",
      participant: personId,
      seat: seat ?? offer.seat,
    });
    await honourExtraTime([chosen], session.participants);
    return seated;
  });
}
