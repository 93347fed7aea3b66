"use server";

import { refresh } from "next/cache";
import { z, type ZodType } from "zod";
import { signedInInstructor } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { blankDraft, draftOf, draftSchema } from "@/lib/cases/draft/draft";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { BUILT_IN, createCase, ownCase } from "@/lib/scenarios/cases";
import { deleteScenario } from "@/lib/scenarios/store";
import { runtime } from "@/lib/server/runtime";
import { GONE, SIGNED_OUT } from "./refusals";

const instructorAction =
  <Sent, Value>(
    schema: ZodType<Sent>,
    run: (instructorId: string, sent: Sent) => Promise<Result<Value>>,
  ) =>
  async (sent: unknown): Promise<Result<Value>> => {
    const instructorId = await signedInInstructor();
    if (!instructorId) return refuse(SIGNED_OUT);
    const parsed = parse(schema, sent);
    return parsed.ok ? run(instructorId, parsed.value) : parsed;
  };

/** Starts from a blank case of that kind, or from a draft. Gives the new case's id. */
export const newCase = instructorAction(
  z.union([draftSchema.shape.kind.transform(blankDraft), draftSchema]),
  async (instructorId, draft) => accept(await createCase(runtime().db, instructorId, draft)),
);

export const copyCase = instructorAction(z.string(), async (instructorId, id) => {
  const { db } = runtime();
  const builtIn = BUILT_IN.get(id);
  const draft = builtIn ? draftOf(builtIn) : (await ownCase(db, instructorId, id))?.draft;
  if (!draft) return refuse(GONE);
  return accept(await createCase(db, instructorId, { ...draft, title: `${draft.title} (copy)` }));
});

export const deleteCase = instructorAction(z.string(), async (instructorId, id) => {
  await deleteScenario(runtime().db, instructorId, id);
  refresh();
  return DONE;
});
