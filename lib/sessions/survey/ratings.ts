// Who sat at a table, and how they rated each other. It reads only what the session has in memory.

import { meanBy } from "es-toolkit";
import { QUALITIES } from "@/lib/engine/report/player-report";
import type { Seat } from "@/lib/engine/seat";
import type { Stint } from "@/lib/tables/seats/occupancy";
import type { Table } from "@/lib/tables/table";
import type { LiveSession } from "../live-session";
import { FEWEST_RATERS, type Scores } from "./form";

/** Someone who held a seat for all of a game or part of it. Whoever comes back gets the same one. */
export interface Player {
  id: string;
  seat: Seat;
  stints: Stint[];
}

/** An item of a participant's `surveys`. */
export type SentSurvey = { table: string; at: number; ratings: (Scores & { of: string })[] };

export interface Received {
  raters: number;
  means: Scores;
}

/** In the order of their seats. */
export function playersAt({ occupancy: { stints } }: Pick<Table, "occupancy">): Player[] {
  const seats = new Map(stints.map(({ person, seat }) => [person, seat]));
  return [...seats]
    .map(([id, seat]) => ({ id, seat, stints: stints.filter(({ person }) => person === id) }))
    .sort((a, b) => a.seat - b.seat);
}

/** Its players, less any who have been removed or erased. */
export function peopleAt(session: LiveSession, table: Pick<Table, "occupancy">): Player[] {
  return playersAt(table).filter(({ id }) => !session.participants.get(id)?.removed);
}

export function playerAt(table: Table, personId: string): Player | undefined {
  return playersAt(table).find(({ id }) => id === personId);
}

export function sentSurvey(
  session: LiveSession,
  table: Pick<Table, "id">,
  personId: string,
): SentSurvey | undefined {
  const sent = (session.participants.get(personId)?.surveys ?? []) as SentSurvey[];
  return sent.find((survey) => survey.table === table.id);
}

/** Null until enough have rated them that no one rater's view can be read from it. */
export function receivedBy(session: LiveSession, table: Table, personId: string): Received | null {
  const ratings = playersAt(table)
    .flatMap(({ id }) => sentSurvey(session, table, id)?.ratings ?? [])
    .filter(({ of }) => of === personId);
  if (ratings.length < FEWEST_RATERS) return null;
  const means = QUALITIES.map((quality) => [quality, meanBy(ratings, (each) => each[quality])]);
  return { raters: ratings.length, means: Object.fromEntries(means) as Scores };
}
