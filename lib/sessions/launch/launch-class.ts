// Launches the plan that the instructor saw, for those who are still here.

import { z } from "zod";
import { refuse, type Result } from "@/lib/engine/result";
import { MOST_TABLES } from "@/lib/tables/limits";
import { endChecks, tableNumberSchema } from "./ready-check";
import { launch, launchSchema, type Launch } from "./launch";
import { MOST_PARTICIPANTS } from "../limits";
import type { LiveSession } from "../live-session";
import { allowedSeats, botsBeside } from "../seating/table-sizes";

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
});

export type PlannedTable = z.infer<typeof plannedTablesSchema>[number];
export type ClassLaunch = z.infer<typeof classLaunchSchema>;

/** Nobody is moved. A bot comes in only where a table would be too small, and an emptied table goes. */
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
  const tables = planned
    .map(({ number, people }) => ({ number, people: people.filter(isHere) }))
    .filter(({ people }) => simulated || people.length > 0)
    .sort((a, b) => a.number - b.number);
  if (tables.length === 0) return refuse("Everyone in the plan has gone away.");

  const plan: Launch = {
    ...settings,
    numbers: tables.map(({ number }) => number),
    seating: tables.map(({ people }) => [
      ...people,
      ...Array<null>(botsBeside(people.length, seats)).fill(null),
    ]),
  };
  const launched = await launch(session, plan);
  if (launched.ok) await endChecks(session);
  return launched;
}
