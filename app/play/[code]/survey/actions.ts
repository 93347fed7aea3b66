"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { findActivity } from "@/lib/analysis/activities";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import type { SurveyForm } from "@/lib/sessions/survey/form";
import {
  respond,
  responseSchema,
  surveyForm,
  type Respondent,
} from "@/lib/sessions/survey/responses";

const placeSchema = z.object({ activity: z.int32().positive(), table: z.int32().positive() });

function respondentAt(code: unknown, place: unknown): Promise<Result<Respondent>> {
  return asParticipant(code, placeSchema, place, async (session, personId, asked) => {
    const activity = await findActivity(runtime().sessions, session, asked.activity);
    if (!activity) return refuse("This session has no such game.");
    return accept({ session, activity, table: asked.table, personId });
  });
}

export async function openSurvey(code: unknown, place: unknown): Promise<Result<SurveyForm>> {
  const respondent = await respondentAt(code, place);
  return respondent.ok ? surveyForm(respondent.value) : respondent;
}

export async function sendSurvey(code: unknown, place: unknown, sent: unknown): Promise<Result> {
  const respondent = await respondentAt(code, place);
  if (!respondent.ok) return respondent;
  const response = parse(responseSchema, sent);
  return response.ok ? respond(respondent.value, response.value) : response;
}
