"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { inOwnRoom } from "@/app/_auth/in-own-session";
import { managedRoom } from "@/app/_auth/instructor";
import { DONE, type Result } from "@/lib/engine/result";
import { setPseudonyms } from "@/lib/sessions/privacy/pseudonyms";
import { timeZoneSchema } from "@/lib/sessions/time-zone";

export async function choosePseudonyms(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, z.boolean(), sent, async (room, pseudonyms) => {
    await setPseudonyms(room, pseudonyms);
    refresh();
    return DONE;
  });
}

/** A session keeps the first zone that its own instructor offers. An assistant may be elsewhere. */
export async function offerTimeZone(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, timeZoneSchema, sent, async (room, timeZone) => {
    if (room.session.timeZone === null && (await managedRoom(sessionId))) {
      await room.update({ timeZone });
      refresh();
    }
    return DONE;
  });
}
