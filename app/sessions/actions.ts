"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { managedSession, requireInstructor } from "@/app/_auth/instructor";
import { invitationLink } from "@/app/_auth/invitation-link";
import { parse } from "@/app/_live/parse";
import { emailSchema } from "@/lib/auth/credentials";
import { share, unshare } from "@/lib/auth/sharing";
import { formatDate } from "@/lib/engine/dates";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { duplicate } from "@/lib/sessions/duplicate";
import type { LiveSession } from "@/lib/sessions/live-session";
import { startSampleClass } from "@/lib/sessions/sample-class";
import { timeZoneOf, timeZoneSchema } from "@/lib/sessions/time-zone";
import { deleteSession, labelsSchema, setArchived } from "@/lib/sessions/lifecycle";

export async function newSession(form?: unknown): Promise<void> {
  const instructorId = await requireInstructor();
  const sent = form instanceof FormData ? form.get("timeZone") : null;
  const timeZone =
    timeZoneSchema.safeParse(sent).data ?? (await timeZoneOf(runtime().db, instructorId));
  const session = await runtime().sessions.create({
    instructorId,
    title: `Class of ${formatDate(Date.now(), "dayOfYear", timeZone)}`,
    timeZone,
    simulated: false,
  });
  redirect(`/sessions/${session.row.id}/lobby`);
}

export async function trySampleClass(): Promise<void> {
  const session = await startSampleClass(runtime().sessions, await requireInstructor());
  redirect(`/sessions/${session.row.id}/live`);
}

/** Guards actions that only a session's own instructor may take, and then refreshes the list. */
async function manage<Sent, Value = null>(
  sessionId: unknown,
  schema: z.ZodType<Sent>,
  sent: unknown,
  run: (session: LiveSession, sent: Sent) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const session = await managedSession(sessionId);
  refresh();
  if (!session) return refuse("That session is gone, or is not yours to change.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(session, parsed.value) : parsed;
}

export async function labelSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, labelsSchema, sent, async (session, labels) => {
    await session.update(labels);
    return DONE;
  });
}

export async function duplicateSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, labelsSchema, sent, async (session, labels) => {
    await duplicate(runtime().sessions, session, labels);
    return DONE;
  });
}

export async function archiveSession(sessionId: unknown, archived: unknown): Promise<Result> {
  return manage(sessionId, z.boolean(), archived, setArchived);
}

export async function removeSession(sessionId: unknown): Promise<Result> {
  return manage(sessionId, z.null(), null, (session) => deleteSession(runtime().sessions, session));
}

/** Gives a link to send, unless they have an account. */
export async function shareSession(
  sessionId: unknown,
  sent: unknown,
): Promise<Result<string | null>> {
  return manage(sessionId, emailSchema, sent, async (session, email) => {
    const token = await share(runtime().db, session.row, email);
    return token.ok && token.value ? accept(invitationLink(token.value)) : token;
  });
}

export async function unshareSession(sessionId: unknown, sent: unknown): Promise<Result> {
  return manage(sessionId, emailSchema, sent, (session, email) =>
    unshare(runtime().db, session.row.id, email),
  );
}
