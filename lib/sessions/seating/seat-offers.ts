import type { Seat } from "@/lib/engine/seat";
import type { RunningTable } from "@/lib/tables/running-table";
import { seatName } from "@/lib/tables/seats/names";
import { seatsOpenTo, type Table } from "@/lib/tables/table";
import { readLaunchSettings } from "../launch/settings";
import { roleIn } from "../lesson/places";
import { preparedFor } from "../lesson/preparation";
import type { LiveSession } from "../live-session";
import { hasJoined, hasLeft } from "../joining/join-status";

/**
 * Best first: their own seat; one that was always a bot's; one whose player has left the session or
 * sits elsewhere; and one whose player may yet come back for it.
 */
const VACANCIES = ["own", "free", "given-up", "kept"] as const;

export type Vacancy = (typeof VACANCIES)[number];

export interface SeatOffer {
  tableId: string;
  table: number;
  seat: Seat;
  vacancy: Vacancy;
  /** The name of the bot, or of the person, whose seat it is. */
  owner: string;
}

/** The best seat that does not put them with someone from whom they are kept apart. */
export function bestOffer(session: LiveSession, personId: string): SeatOffer | null {
  const { apart } = readLaunchSettings(session.row.launchSettings).seating;
  const avoided = apart.filter((ids) => ids.includes(personId)).flat();
  const suits = ({ table }: RunningTable): boolean =>
    table.occupancy.ownSeat(personId) !== null ||
    table.seats.every((seat) => !avoided.includes(expectedAt(session, table, seat) ?? ""));
  return bestOfferAt(session, session.tables.filter(suits), personId);
}

/** For tables that the instructor has chosen, where nobody is kept apart. */
export function bestOfferAt(
  session: LiveSession,
  tables: readonly RunningTable[],
  personId: string,
): SeatOffer | null {
  const offers = tables.flatMap(({ table }) =>
    seatsOpenTo(table, personId)
      .filter((seat) => suitsRole(session, table, seat, personId))
      .map((seat) => ({
        offer: offerOf(session, table, seat, personId),
        lastSeen: lastSeen(session, expectedAt(session, table, seat)),
      })),
  );
  const rank = ({ vacancy }: SeatOffer): number => VACANCIES.indexOf(vacancy);
  offers.sort((a, b) => rank(a.offer) - rank(b.offer) || a.lastSeen - b.lastSeen);
  return offers[0]?.offer ?? null;
}

/** Someone who has read a brief in advance knows that role's secrets, and can play no other. */
export function suitsRole(
  session: LiveSession,
  table: Table,
  seat: Seat,
  personId: string,
): boolean {
  const { about, preparing } = table.game;
  const person = session.participants.get(personId);
  const scenario = session.activity?.scenarioId;
  if (!preparing || !person || !scenario || table.occupancy.ownSeat(personId) === seat) return true;
  const role = roleIn(about.roles ?? [], preparedFor(person, scenario));
  return role === null || role === preparing.roleAt(table.match.state, seat);
}

function offerOf(session: LiveSession, table: Table, seat: Seat, personId: string): SeatOffer {
  const { person } = table.occupancy.occupant(seat);
  const place = { tableId: table.id, table: table.number, seat };
  if (person === null)
    return { ...place, vacancy: "free", owner: seatName(table, seat, session.nameOf) };
  const wanted = expectedAt(session, table, seat) === null ? "given-up" : "kept";
  return { ...place, vacancy: person === personId ? "own" : wanted, owner: session.nameOf(person) };
}

/** The person who is in this seat, or who may come back to it. */
function expectedAt(session: LiveSession, table: Table, seat: Seat): string | null {
  const { person, bot } = table.occupancy.occupant(seat);
  if (person === null || bot === null) return person;
  const owner = session.participants.get(person);
  return hasJoined(owner) && !hasLeft(owner) && !session.tableOf(person) ? person : null;
}

/** Someone who is here is about to want their seat. */
function lastSeen(session: LiveSession, personId: string | null): number {
  if (personId === null) return 0;
  return session.presence.goneSince(personId) ?? Number.MAX_SAFE_INTEGER;
}
