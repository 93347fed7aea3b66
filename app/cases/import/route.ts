import { draftOf } from "@/lib/cases/draft/draft";
import { readCaseFile } from "@/lib/cases/file";
import { accept } from "@/lib/engine/result";
import { createCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { caseRoute } from "../case-route";

export const POST = caseRoute(async (instructorId, request) => {
  const read = readCaseFile(Buffer.from(await request.arrayBuffer()));
  return read.ok ? accept(await createCase(runtime().db, instructorId, draftOf(read.value))) : read;
});
