// Launches the plan that the instructor saw, for those who are still here.

import { minBy, omit, sumBy } from "es-toolkit";
import { z } from "zod";
import { refuse, type Result } from "@/lib/engine/result";
import { MOST_TABLES } from "@/lib/tables/limits";
import { endChecks, tableNumberSchema } from "./ready-check";
import { launch, launchSchema, type Launch } from "./launch";
import { hasJoined } from "../joining/join-status";
import { MOST_PARTICIPANTS } from "../limits";
import type { LiveSession } from "../live-session";
import { allowedSeats, botsBeside, type Seats } from "../seating/table-sizes";

export const plannedTablesSchema = z
  .array(
    z.object({ number: tableNumberSchema, people: z.array(z.string()).max(MOST_PARTICIPANTS) }),
  )
  .min(1, "Nobody is here to play yet.")
  .max(MOST_TABLES, `One game can have ${MOST_TABLES} tables at most. Choose larger tables.`);

export const classLaunchSchema = launchSchema.omit({ seating: true }).extend({
  /** Seats at every table, or null to suit the class. */
  size: z.int().nullable(),
  tables: plannedTablesSchema,
  /** The numbers of those that play with the box. */
  paper: z.array(tableNumberSchema).max(MOST_TABLES).optional(),
});

export type PlannedTable = z.infer<typeof plannedTablesSchema>[number];
export type ClassLaunch = z.infer<typeof classLaunchSchema>;

/**
 * Breaks up each table that has become too small since the plan was made, if the others have room
 * for all who are left at it. The smallest table takes each of them, so a gap is filled first.
 */
function regrouped(
  tables: PlannedTable[],
  planned: PlannedTable[],
  { min, max }: Seats,
  fewestTables: number,
): PlannedTable[] {
  let kept = tables.map(({ number, people }) => ({ number, people: [...people] }));
  for (const table of kept.toReversed()) {
    const { number, people } = table;
    const expected = planned.find((each) => each.number === number)?.people.length ?? 0;
    if (people.length >= Math.min(min, expected)) continue;
    const others = kept.filter((other) => other !== table);
    const room = sumBy(others, (other) => max - other.people.length);
    if (others.length < fewestTables || room < people.length) continue;
    for (const id of people) minBy(others, (other) => other.people.length)?.people.push(id);
    kept = others;
  }
  return kept;
}

/**
 * An emptied table goes. In a game with roles, those left at too small a table join another, where
 * they may share a role. Otherwise nobody is moved, and bots fill a table that is too small.
 */
export async function launchClass(
  session: LiveSession,
  { tables: planned, size, ...settings }: ClassLaunch,
): Promise<Result> {
  const about = (await session.scenario(settings.game))?.game.about;
  if (!about) return refuse("There is no such game.");
  if (size !== null && (size < about.seats.min || size > about.seats.max))
    return refuse(`A table of ${about.title} has ${about.seats.min} to ${about.seats.max} seats.`);
  const { simulated } = session.row;
  const seats = allowedSeats(about.seats, size, simulated);
  const isHere = (id: string): boolean =>
    session.participants.has(id) && session.presence.isHere(id);
  const isInSession = (id: string): boolean => hasJoined(session.participants.get(id));
  // Nobody at a paper table needs a page open, and no bot can sit there.
  const onPaper = (number: number): boolean => settings.paper?.includes(number) ?? false;
  const present = planned
    .map(({ number, people }) => ({
      number,
      people: people.filter(onPaper(number) ? isInSession : isHere),
    }))
    .filter(({ people }) => simulated || people.length > 0)
    .sort((a, b) => a.number - b.number);
  if (present.length === 0) return refuse("Everyone in the plan has gone away.");
  const fewestTables = settings.otherOptions ? 2 : 1;
  const tables =
    about.roles && !simulated ? regrouped(present, planned, seats, fewestTables) : present;
  // The role that was chosen for someone at one table may be full at the next.
  const moved = present
    .filter(({ number }) => !tables.some((table) => table.number === number))
    .flatMap(({ people }) => people);

  const plan: Launch = {
    ...settings,
    roles: omit(settings.roles ?? {}, moved),
    numbers: tables.map(({ number }) => number),
    seating: tables.map(({ number, people }) => [
      ...people,
      ...Array<null>(onPaper(number) ? 0 : botsBeside(people.length, seats)).fill(null),
    ]),
  };
  const launched = await launch(session, plan);
  if (launched.ok) await endChecks(session);
  return launched;
}
