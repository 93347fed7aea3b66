"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { invitationLink, requireInstructor } from "@/app/_auth/instructor";
import { emailSchema } from "@/lib/auth/credentials";
import { share, unshare } from "@/lib/auth/access";
import { duplicateInto, label, labelsSchema } from "@/lib/courses/placing";
import { formatDate } from "@/lib/engine/dates";
import { accept, DONE } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { startSampleClass } from "@/lib/sessions/sample-class";
import { timeZoneOf, timeZoneSchema } from "@/lib/sessions/time-zone";
import { deleteSession, setArchived } from "@/lib/sessions/lifecycle";
import { managerAction } from "@/app/_auth/session-action";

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
  redirect(`/sessions/${session.row.id}/debrief`);
}

export const labelSession = managerAction(labelsSchema, (session, labels) =>
  label(runtime(), session, labels),
);

export const duplicateSession = managerAction(labelsSchema, async (session, labels) => {
  const copy = await duplicateInto(runtime(), session, labels);
  return copy.ok ? DONE : copy;
});

export const archiveSession = managerAction(z.boolean(), setArchived);

export const removeSession = managerAction(z.unknown(), (session) =>
  deleteSession(runtime().sessions, session),
);

/** Gives a link to send, unless they have an account. */
export const shareSession = managerAction(emailSchema, async (session, email) => {
  const token = await share(runtime().db, session.row, email);
  return token.ok && token.value ? accept(invitationLink(token.value)) : token;
});

export const unshareSession = managerAction(emailSchema, (session, email) =>
  unshare(runtime().db, session.row.id, email),
);
