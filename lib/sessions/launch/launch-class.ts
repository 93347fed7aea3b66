// Launches the plan that the instructor saw, for those who are still here.

import { pick } from "es-toolkit";
import { z } from "zod";
import { refuse, type Result } from "@/lib/engine/result";
import { MOST_TABLES } from "@/lib/tables/limits";
import { endChecks, tableNumberSchema } from "./ready-check";
import { launch, launchSchema, type Launch } from "./launch";
import { hasJoined } from "../joining/join-status";
import { MOST_PARTICIPANTS } from "../limits";
import type { LiveSession } from "../live-session";
import { rolesReadIn } from "../lesson/preparation";
import { mend } from "../seating/mending/mend";
import { botsAt, type Needs } from "../seating/mending/vacancies";
import { planned as asPlanned, tablesBy } from "../seating/plan";
import type { Roles } from "../seating/roles-by-hand";
import { readLaunchSettings } from "./settings";
import { allowedSeats } from "../seating/table-sizes";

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

/** Those left at too small a table of a case join another, where they may share a role. */
function regrouped(
  present: PlannedTable[],
  { tables, roles = {}, otherOptions }: ClassLaunch,
  needs: Needs,
  apart: string[][],
): { tables: PlannedTable[]; roles: Roles } {
  const at = Object.fromEntries(
    tables.flatMap(({ number, people }) => people.map((id) => [id, number])),
  );
  const guests = present.flatMap(({ people }) =>
    people.map((id) => ({ id, group: null, sitsAt: null })),
  );
  const fewestTables = otherOptions ? 2 : 1;
  const mended = mend(
    guests,
    { at, roles },
    { ...needs, method: "random", apart, met: [], fewestTables },
  );
  return {
    tables: asPlanned(tablesBy(guests, ({ id }) => mended.at[id])),
    // Everyone else's role is still to be drawn by lot.
    roles: pick(mended.roles, Object.keys(roles)),
  };
}

/**
 * An emptied table goes. In a game with roles, those left at too small a table join another, where
 * they may share a role. Otherwise nobody is moved, and bots fill a table that is too small.
 */
export async function launchClass(session: LiveSession, asked: ClassLaunch): Promise<Result> {
  const { tables: planned, size, ...settings } = asked;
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
  const read = rolesReadIn(session, settings.game, about);
  const needs = { seats, roleCount: about.roles?.length ?? 0, read };
  const { apart } = readLaunchSettings(session.row.launchSettings).seating;
  const { tables, roles } =
    about.roles && !simulated
      ? regrouped(present, asked, needs, apart)
      : { tables: present, roles: settings.roles };

  const plan: Launch = {
    ...settings,
    roles,
    numbers: tables.map(({ number }) => number),
    seating: tables.map(({ number, people }) => [
      ...people,
      ...Array<null>(
        onPaper(number)
          ? 0
          : botsAt(
              people.map((id) => ({ id })),
              needs,
            ),
      ).fill(null),
    ]),
  };
  const launched = await launch(session, plan);
  if (launched.ok) await endChecks(session);
  return launched;
}
