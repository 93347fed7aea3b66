"use server";

import { z } from "zod";
import { inOwnRoom } from "@/app/_auth/in-own-session";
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
  return inOwnRoom(sessionId, questionsSchema, sent, saveQuestions);
}

export async function askConsent(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, termsSchema, sent, setTerms);
}

export async function releaseReports(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, releaseSchema, sent, (room, { activity, released }) =>
    setReleased(room, activity, released),
  );
}

export async function readAnswers(sessionId: unknown, sent: unknown): Promise<Result<Tally[]>> {
  return inOwnRoom(sessionId, activitySchema, sent, async (room, number) => {
    const activity = await findActivity(runtime().rooms, room, number);
    return activity ? accept(await talliesOf(room, activity)) : refuse("There is no such game.");
  });
}
