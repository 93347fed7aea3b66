"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { managedRoom, requireInstructor } from "@/app/_auth/instructor";
import { invitationLink } from "@/app/_auth/invitation-link";
import { parse } from "@/app/_live/parse";
import { emailSchema } from "@/lib/auth/credentials";
import { share, unshare } from "@/lib/auth/sharing";
import { formatDate } from "@/lib/engine/dates";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { duplicate } from "@/lib/sessions/duplicate";
import type { Room } from "@/lib/sessions/live-session";
import { startSampleClass } from "@/lib/sessions/sample-class";
import { timeZoneOf, timeZoneSchema } from "@/lib/sessions/time-zone";
import { deleteSession, labelsSchema, setArchived } from "@/lib/sessions/lifecycle";

export async function newSession(form?: unknown): Promise<void> {
  const instructorId = await requireInstructor();
  const sent = form instanceof FormData ? form.get("timeZone") : null;
  const timeZone =
    timeZoneSchema.safeParse(sent).data ?? (await timeZoneOf(runtime().db, instructorId));
  const room = await runtime().rooms.create({
    instructorId,
    title: `Class of ${formatDate(Date.now(), "dayOfYear", timeZone)}`,
    timeZone,
    simulated: false,
  });
  redirect(`/sessions/${room.session.id}/lobby`);
}

export async function trySampleClass(): Promise<void> {
  const room = await startSampleClass(runtime().rooms, await requireInstructor());
  redirect(`/sessions/${room.session.id}/live`);
}

/** The guard of what only a session's instructor may do. The list is then shown afresh. */
async function manage<Sent, Value = null>(
  sessionId: unknown,
  schema: z.ZodType<Sent>,
  sent: unknown,
  run: (room: Room, sent: Sent) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const room = await managedRoom(sessionId);
  refresh();
  if (!room) return refuse("That session is gone, or is not yours to change.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(room, parsed.value) : parsed;
}

export async function labelSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, labelsSchema, sent, async (room, labels) => {
    await room.update(labels);
    return DONE;
  });
}

export async function duplicateSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, labelsSchema, sent, async (room, labels) => {
    await duplicate(runtime().rooms, room, labels);
    return DONE;
  });
}

export async function archiveSession(sessionId: unknown, archived: unknown): Promise<Result> {
  return manage(sessionId, z.boolean(), archived, setArchived);
}

export async function removeSession(sessionId: unknown): Promise<Result> {
  return manage(sessionId, z.null(), null, (room) => deleteSession(runtime().rooms, room));
}

/** Gives a link to send, unless they have an account. */
export async function shareSession(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<string | null>> {
  return manage(sessionId, emailSchema, sent, async (room, email) => {
    const token = await share(runtime().db, room.session, email);
    return token.ok && token.value ? accept(invitationLink(token.value)) : token;
  });
}

export async function unshareSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, emailSchema, sent, (room, email) =>
    unshare(runtime().db, room.session.id, email),
  );
}
