// Dates and times are written in the instructor's time zone, wherever the server is.

import { attempt } from "es-toolkit";
import { z } from "zod";
import type { Database } from "@/lib/db/database";

function isTimeZone(timeZone: string): boolean {
  const [error] = attempt(() => new Intl.DateTimeFormat("en-GB", { timeZone }));
  return error === null;
}

export const timeZoneSchema = z.string().max(64).refine(isTimeZone, "That is not a time zone.");

/** For what belongs to no session: the zone of the last one that they made. */
export async function timeZoneOf(db: Database, instructorId: string): Promise<string | null> {
  const latest = await db.session.findFirst({
    where: { instructorId, timeZone: { not: null } },
    orderBy: { createdAt: "desc" },
    select: { timeZone: true },
  });
  return latest?.timeZone ?? null;
}
