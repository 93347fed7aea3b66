import { accept } from "@/lib/engine/result";
import { readScenarioFile } from "@/lib/scenarios/file";
import { createOwn } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { libraryRoute } from "../library-route";

export const POST = libraryRoute(async (instructorId, request) => {
  const read = readScenarioFile(Buffer.from(await request.arrayBuffer()));
  if (!read.ok) return read;
  return accept(await createOwn(runtime().db, instructorId, read.value.game, read.value.draft));
});
