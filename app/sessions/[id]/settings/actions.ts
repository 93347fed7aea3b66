"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { managedSession } from "@/app/_auth/instructor";
import { DONE } from "@/lib/engine/result";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { timeZoneSchema } from "@/lib/sessions/time-zone";

export const choosePseudonyms = sessionAction(z.boolean(), async (session, pseudonyms) => {
  await setPseudonyms(session, pseudonyms);
  refresh();
  return DONE;
});

/**
 * A session keeps the first time zone that its own instructor's browser gives. An assistant may be
 * in another zone.
 */
export const offerTimeZone = sessionAction(timeZoneSchema, async (session, timeZone) => {
  if (session.row.timeZone === null && (await managedSession(session.row.id))) {
    await session.update({ timeZone });
    refresh();
  }
  return DONE;
});
