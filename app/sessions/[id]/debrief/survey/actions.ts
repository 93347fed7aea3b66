"use server";

import { z } from "zod";
import { sessionAction } from "@/app/_auth/session-action";
import { findActivity } from "@/lib/analysis/activities";
import { setReleased } from "@/lib/analysis/personal/recipient";
import { talliesOf } from "@/lib/analysis/survey/answers";
import { askConsentInCourse } from "@/lib/courses/in-class";
import { accept, refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { termsSchema } from "@/lib/sessions/privacy/consent";
import { questionsSchema, saveQuestions } from "@/lib/sessions/survey/questions";

const activitySchema = z.int32().positive();
const releaseSchema = z.object({ activity: activitySchema, released: z.boolean() });

export const setQuestions = sessionAction(questionsSchema, saveQuestions);

export const askConsent = sessionAction(termsSchema, (session, terms) =>
  askConsentInCourse(runtime(), session, terms),
);

export const releaseReports = sessionAction(releaseSchema, (session, { activity, released }) =>
  setReleased(session, activity, released),
);

export const readAnswers = sessionAction(activitySchema, async (session, number) => {
  const activity = await findActivity(runtime().sessions, session, number);
  return activity ? accept(await talliesOf(session, activity)) : refuse("There is no such game.");
});
