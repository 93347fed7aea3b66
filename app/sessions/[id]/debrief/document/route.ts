import { z } from "zod";
import { COMPARISON_SLIDE } from "@/lib/debrief/compare/chart-id";
import { respondWithFile } from "@/lib/debrief/download";
import { DOCUMENT_FORMATS, namingOf, NAMINGS } from "@/lib/debrief/export/formats";
import { planFor } from "@/lib/debrief/present/plan";
import { comparisonWithRival } from "@/lib/debrief/present/rival";
import { runtime } from "@/lib/runtime/current";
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
