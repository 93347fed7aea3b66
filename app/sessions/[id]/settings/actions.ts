"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { inOwnSession } from "@/app/_auth/in-own-session";
import { managedSession } from "@/app/_auth/instructor";
import { DONE, type Result } from "@/lib/engine/result";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { timeZoneSchema } from "@/lib/sessions/time-zone";

export async function choosePseudonyms(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, z.boolean(), sent, async (session, pseudonyms) => {
    await setPseudonyms(session, pseudonyms);
    refresh();
    return DONE;
  });
}

/**
 * A session keeps the first time zone that its own instructor's browser gives. An assistant may be
 * in another zone.
 */
export async function offerTimeZone(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, timeZoneSchema, sent, async (session, timeZone) => {
    if (session.row.timeZone === null && (await managedSession(sessionId))) {
      await session.update({ timeZone });
      refresh();
    }
    return DONE;
  });
}
