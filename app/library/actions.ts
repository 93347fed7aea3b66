"use server";

import { refresh } from "next/cache";
import { z, type ZodType } from "zod";
import { signedInInstructor } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { findRuleset } from "@/lib/games/registry";
import { authoringOf, createOwn, findComplete, findOwn } from "@/lib/scenarios/own";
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

/** Gives the new scenario's id. */
export const newScenario = instructorAction(
  z.object({ game: z.string().refine((id) => findRuleset(id)?.authoring), draft: z.unknown() }),
  async (instructorId, { game, draft }) => {
    const sent = parse(authoringOf(game).draftSchema, draft);
    return sent.ok ? accept(await createOwn(runtime().db, instructorId, game, sent.value)) : sent;
  },
);

export const copyScenario = instructorAction(z.string(), async (instructorId, id) => {
  const { db } = runtime();
  const found = (await findOwn(db, instructorId, id)) ?? (await findComplete(db, instructorId, id));
  if (!found) return refuse(GONE);
  const draft = "draft" in found ? found.draft : authoringOf(found.game).draftOf(found.scenario);
  const copy = { ...draft, title: `${draft.title} (copy)` };
  return accept(await createOwn(db, instructorId, found.game, copy));
});

export const removeScenario = instructorAction(z.string(), async (instructorId, id) => {
  await deleteScenario(runtime().db, instructorId, id);
  refresh();
  return DONE;
});
