"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import {
  askersAddress,
  asParticipant,
  forgetParticipant,
  knownPerson,
  rememberParticipant,
  sessionWithCode,
} from "@/app/_auth/participant";
import { linkedStudentIn } from "@/app/_auth/student";
import { parse } from "@/app/_live/parse";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { join, joinAsStudent, personWith, pickName } from "@/lib/sessions/joining/join";
import { leave } from "@/lib/sessions/joining/leave";
import { nameSchema } from "@/lib/sessions/name-schemas";
import type { LiveSession } from "@/lib/sessions/live-session";
import { choicesFor, type ListedName } from "@/lib/sessions/roster/choices";
import { issueSeatCode, shownSeatCode } from "@/lib/sessions/joining/seat-codes";
import { commandIdSchema, studentCommandSchema } from "@/lib/tables/requests";
import { answerConsent, answerSchema as consentSchema } from "@/lib/sessions/privacy/consent";
import { answerCheck, answerSchema } from "@/lib/sessions/launch/ready-check";

const entering = z.object({ token: z.nanoid() });
const sentSchema = z.object({
  table: z.string(),
  id: commandIdSchema,
  request: studentCommandSchema,
});

/**
 * If the name may be one that the session already has, it returns those names so that the student
 * can be asked.
 */
export async function joinSession(
  code: unknown,
  sent: unknown,
): Promise<Result<ListedName[] | null>> {
  const schema = entering.extend({ name: nameSchema, isNew: z.boolean().default(false) });
  return letIn(code, schema, sent, async (session, { name, isNew, token }) => {
    const namesakes = isNew ? [] : choicesFor(session, name);
    if (namesakes.length > 0) return accept(namesakes);
    const joined = await join(session, name, token);
    return joined.ok ? DONE : joined;
  });
}

export async function joinFromList(code: unknown, sent: unknown): Promise<Result> {
  const schema = entering.extend({ person: z.string() });
  return letIn<z.infer<typeof schema>, never>(code, schema, sent, async (session, asked) => {
    const picked = await pickName(session, asked.person, asked.token);
    return picked.ok ? DONE : picked;
  });
}

export async function joinByLink(code: unknown, sent: unknown): Promise<Result> {
  return letIn<z.infer<typeof entering>, never>(
    code,
    entering,
    sent,
    async (session, { token }) => {
      const student = await linkedStudentIn(session.row.courseId);
      if (!student) return refuse("This browser is no longer signed in. Reload the page.");
      const joined = await joinAsStudent(session, student, token);
      return joined.ok ? DONE : joined;
    },
  );
}

/** It answers with the code to show, each time it is asked, until the instructor has typed it. */
export async function joinWithSeatCode(
  code: unknown,
  sent: unknown,
): Promise<Result<string | null>> {
  return letIn(code, entering, sent, async (session, { token }) => {
    const shown = await shownSeatCode(runtime().db, token);
    if (shown) return accept(shown);
    await runtime().guessLimiters.seatCodes.after(await askersAddress(), false);
    return accept(await issueSeatCode(runtime().db, session, token));
  });
}

/**
 * Returns null once the student has joined, and their page comes with that answer. `admit` may
 * instead return something that they must see first.
 */
async function letIn<Sent extends z.infer<typeof entering>, First>(
  code: unknown,
  schema: z.ZodType<Sent>,
  sent: unknown,
  admit: (session: LiveSession, sent: Sent) => Promise<Result<First | null>>,
): Promise<Result<First | null>> {
  if (await knownPerson(code)) {
    refresh();
    return DONE;
  }
  const session = await sessionWithCode(code);
  if (!session) return refuse("No session has that code.");
  const form = parse(schema, sent);
  if (!form.ok) return form;
  const { token } = form.value;
  const answer = personWith(session, token) ? DONE : await admit(session, form.value);
  if (answer.ok && answer.value === null) await rememberParticipant(session, token);
  return answer;
}

export async function leaveSession(code: unknown): Promise<Result> {
  const known = await knownPerson(code);
  if (!known) return DONE;
  await leave(known.session, known.person);
  await forgetParticipant(known.session);
  return DONE;
}

export async function sendRequest(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, sentSchema, sent, (session, personId, { table, id, request }) => {
    const running = session.tableOf(personId);
    if (running?.table.id !== table) return refuse("You are no longer at that table.");
    return running.request(personId, id, request);
  });
}

export async function sendConsent(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, consentSchema, sent, answerConsent);
}

export async function sendAnswer(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, answerSchema, sent, answerCheck);
}
