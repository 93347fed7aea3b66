"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { managedSession } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { setPooled } from "@/lib/analysis/pool";
import { DONE, refuse, type Result } from "@/lib/engine/result";

const poolingSchema = z.object({ activity: z.int32().positive(), pooled: z.boolean() });

/** An assistant may not, since the other sections' sessions may not be shared with them. */
export async function poolSections(sessionId: unknown, sent: unknown): Promise<Result> {
  const session = await managedSession(sessionId);
  if (!session) return refuse("Only the course’s instructor can pool its sections.");
  const asked = parse(poolingSchema, sent);
  if (!asked.ok) return asked;
  if (asked.value.activity > (session.activity?.number ?? 0))
    return refuse("There is no such game.");
  await setPooled(session, asked.value.activity, asked.value.pooled);
  refresh();
  return DONE;
}
