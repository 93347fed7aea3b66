import { z } from "zod";
import { parse } from "@/app/_live/parse";
import { draftSchema } from "@/lib/cases/draft/draft";
import { accept } from "@/lib/engine/result";
import { saveCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { caseRoute } from "../../case-route";

const revision = z.string().max(40);
const saveSchema = z.object({ draft: draftSchema, after: revision, revision });

/** Gives false if the case was changed or deleted elsewhere. */
export const POST = caseRoute(async (instructorId, request, id) => {
  const sent = parse(saveSchema, await request.json().catch(() => null));
  return sent.ok ? accept(await saveCase(runtime().db, instructorId, id, sent.value)) : sent;
});
