"use server";

import { z } from "zod";
import { inOwnRoom } from "@/app/_auth/in-own-session";
import { rememberParticipant } from "@/app/_auth/participant";
import { DONE, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { bookmark, bookmarkSchema } from "@/lib/live/bookmarks";
import { control, seatPerson } from "@/lib/sessions/controls";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { takeSampleSeat } from "@/lib/sessions/sample-class";
import { commandIdSchema, controlSchema } from "@/lib/tables/requests";

const aimed = z.object({ id: commandIdSchema, table: z.string().nullable() });

export async function renameSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, titleSchema, sent, async (room, title) => {
    await room.update({ title });
    return DONE;
  });
}

export async function controlTables(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(
    sessionId,
    aimed.extend({ order: controlSchema }),
    sent,
    (room, { table, id, order }) => control(room, table, id, order),
  );
}

export async function giveSeat(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(
    sessionId,
    aimed.extend({ person: z.string(), seat: z.int().min(1).optional() }),
    sent,
    (room, { table, id, person, seat }) => seatPerson(room, person, table, id, seat),
  );
}

export async function takeSeat(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, aimed, sent, async (room, { table, id }) => {
    const token = await takeSampleSeat(room, runtime().authSecret, table, id);
    if (token.ok) await rememberParticipant(room, token.value);
    return token.ok ? DONE : token;
  });
}

export async function setBookmark(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, bookmarkSchema, sent, bookmark);
}
