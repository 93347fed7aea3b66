import { z } from "zod";
import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import { respondWithFile } from "@/lib/exports/download";
import { DOCUMENT_FORMATS, namingOf, NAMINGS } from "@/lib/exports/formats";
import { planFor } from "@/lib/exports/present/presentation";
import { comparisonWithRival } from "@/lib/exports/present/rival";
import { runtime } from "@/lib/server/runtime";
import { subjectRoute } from "../subject";

const querySchema = z.object({
  format: z.enum(DOCUMENT_FORMATS),
  naming: z.enum(NAMINGS).optional(),
});

export const GET = subjectRoute(async ({ debrief }, request) => {
  const asked = querySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams)).data;
  if (!asked) return null;
  const { format, naming = namingOf(debrief.room.session) } = asked;
  const { rooms, press } = runtime();
  const plan = planFor(debrief.room, debrief.activity.number);
  // Unticking its first slide is the way to take a comparison out again.
  const rival = plan.picks[COMPARISON_SLIDE] === false ? null : plan.rival;
  const comparison = await comparisonWithRival(rooms, debrief, rival, naming);
  return respondWithFile(await debrief.document(press, format, naming, comparison));
});
