"use server";

import { z } from "zod";
import { currentParticipant } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { findActivity } from "@/lib/debrief/activities";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/runtime/current";
import type { SurveyForm } from "@/lib/sessions/survey/form";
import { respond, responseSchema, surveyForm } from "@/lib/sessions/survey/responses";
import type { Respondent } from "@/lib/sessions/survey/responses";

const placeSchema = z.object({ activity: z.int32().positive(), table: z.int32().positive() });

async function respondentAt(code: unknown, place: unknown): Promise<Result<Respondent>> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const asked = parse(placeSchema, place);
  if (!asked.ok) return asked;
  const { room, person } = participant;
  const activity = await findActivity(runtime().rooms, room, asked.value.activity);
  if (!activity) return refuse("This session has no such game.");
  return accept({ room, activity, table: asked.value.table, personId: person.id });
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
