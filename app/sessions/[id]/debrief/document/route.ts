import { z } from "zod";
import { respondWithFile } from "@/lib/debrief/download";
import { DOCUMENT_FORMATS, NAMINGS } from "@/lib/debrief/export/formats";
import { runtime } from "@/lib/runtime/current";
import { subjectRoute } from "../subject";

const querySchema = z.object({ format: z.enum(DOCUMENT_FORMATS), naming: z.enum(NAMINGS) });

export const GET = subjectRoute(async ({ debrief }, request) => {
  const asked = querySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams)).data;
  if (!asked) return null;
  return respondWithFile(await debrief.document(runtime().press, asked.format, asked.naming));
});
