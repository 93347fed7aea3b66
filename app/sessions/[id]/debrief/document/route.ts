import { z } from "zod";
import { respondWithFile } from "@/lib/exports/download";
import { DOCUMENT_FORMATS } from "@/lib/exports/formats";
import { namingOf, NAMINGS } from "@/lib/sessions/privacy/naming";
import { downloadPlan } from "@/lib/exports/present/download-plan";
import { presentationFor } from "@/lib/exports/present/presentation";
import { comparisonWithRival } from "@/lib/exports/present/rival";
import { runtime } from "@/lib/server/runtime";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { subjectRoute } from "../subject";

const querySchema = z.object({
  format: z.enum(DOCUMENT_FORMATS),
  naming: z.enum(NAMINGS).optional(),
});

export const GET = subjectRoute(async ({ debrief }, request) => {
  const asked = querySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams)).data;
  if (!asked) return null;
  const { format, naming = namingOf(debrief.session.row) } = asked;
  const { db, sessions, documentWorker } = runtime();
  const { rival } = presentationFor(debrief.session, debrief.activity.number);
  const comparison = await comparisonWithRival(sessions, debrief, rival, naming);
  const chosen = { comparison, ...(await downloadPlan(db, debrief)) };
  return respondWithFile(await debriefDocument(debrief, documentWorker, format, naming, chosen));
});
