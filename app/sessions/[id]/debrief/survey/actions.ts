"use server";

import { z } from "zod";
import { inOwnSession } from "@/app/_auth/in-own-session";
import { findActivity } from "@/lib/analysis/activities";
import { setReleased } from "@/lib/analysis/personal/recipient";
import { talliesOf, type Tally } from "@/lib/analysis/survey/answers";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { setTerms, termsSchema } from "@/lib/sessions/privacy/consent";
import { questionsSchema, saveQuestions } from "@/lib/sessions/survey/questions";

const activitySchema = z.int32().positive();
const releaseSchema = z.object({ activity: activitySchema, released: z.boolean() });

export async function setQuestions(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, questionsSchema, sent, saveQuestions);
}

export async function askConsent(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, termsSchema, sent, setTerms);
}

export async function releaseReports(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, releaseSchema, sent, (session, { activity, released }) =>
    setReleased(session, activity, released),
  );
}

export async function readAnswers(sessionId: unknown, sent: unknown): Promise<Result<Tally[]>> {
  return inOwnSession(sessionId, activitySchema, sent, async (session, number) => {
    const activity = await findActivity(runtime().sessions, session, number);
    return activity ? accept(await talliesOf(session, activity)) : refuse("There is no such game.");
  });
}
