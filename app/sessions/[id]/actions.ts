"use server";

import { z } from "zod";
import { inOwnSession } from "@/app/_auth/in-own-session";
import { rememberParticipant } from "@/app/_auth/participant";
import { DONE, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { bookmark, bookmarkSchema } from "@/lib/live/console/bookmarks";
import { control, seatPerson } from "@/lib/sessions/controls";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { takeSampleSeat } from "@/lib/sessions/sample-class";
import { commandIdSchema, instructorCommandSchema } from "@/lib/tables/requests";

const aimed = z.object({ id: commandIdSchema, table: z.string().nullable() });

export async function renameSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, titleSchema, sent, async (session, title) => {
    await session.update({ title });
    return DONE;
  });
}

export async function controlTables(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(
    sessionId,
    aimed.extend({ command: instructorCommandSchema }),
    sent,
    (session, { table, id, command }) => control(session, table, id, command),
  );
}

export async function giveSeat(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(
    sessionId,
    aimed.extend({ person: z.string(), seat: z.int().min(1).optional() }),
    sent,
    (session, { table, id, person, seat }) => seatPerson(session, person, table, id, seat),
  );
}

export async function takeSeat(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, aimed, sent, async (session, { table, id }) => {
    const token = await takeSampleSeat(session, runtime().authSecret, table, id);
    if (token.ok) await rememberParticipant(session, token.value);
    return token.ok ? DONE : token;
  });
}

export async function setBookmark(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, bookmarkSchema, sent, bookmark);
}
