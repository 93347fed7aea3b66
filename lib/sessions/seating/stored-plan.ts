// The seating plan as its session keeps it, so that every browser launches the same one.

import { mapValues } from "es-toolkit";
import { z } from "zod";
import { DONE, type Result } from "@/lib/engine/result";
import { tableNumberSchema } from "../launch/ready-check";
import type { LiveSession } from "../live-session";
import { NO_PLAN, rekeyed, renamed } from "./plan";

const LONGEST_PLAN = 500_000;

const places = z.record(z.string(), tableNumberSchema);

export const storedPlanSchema = z
  .object({
    /** Counts the instructor's own changes. Following arrivals and departures is not one. */
    revision: z.int().min(0),
    seed: z.int(),
    plan: z.object({
      at: places,
      left: places,
      placed: z.array(z.string()),
      held: z.boolean(),
      paper: z.array(tableNumberSchema).optional(),
    }),
    /** How many games the session had had. A plan is for the next one only. */
    launched: z.int(),
    /**
     * The game and way of seating that the plan was made for. If they change, a new plan is needed.
     */
    terms: z.string(),
    guests: z.int(),
    /** The roles that were given by hand, by the id of each scenario. The others' go by lot. */
    roles: z.record(z.string(), z.record(z.string(), z.int().min(0))).optional(),
  })
  .refine((all) => JSON.stringify(all).length <= LONGEST_PLAN, "This plan is too large.");

export type StoredPlan = z.infer<typeof storedPlanSchema>;

export function storedPlanOf({ row }: LiveSession): StoredPlan {
  const seed = row.createdAt.getTime() % 2 ** 31;
  const none = { revision: 0, seed, plan: NO_PLAN, launched: 0, terms: "", guests: 0 };
  return storedPlanSchema.safeParse(row.seatingPlan).data ?? none;
}

/** A page that has missed a change cannot undo it. It is about to be sent the newer plan. */
export function storePlan(session: LiveSession, plan: StoredPlan): Promise<Result> {
  return session.change(async (writer) => {
    if (plan.revision >= planRevision(session)) await writer.update({ seatingPlan: plan });
    return DONE;
  });
}

/** Undefined unless the plan was adjusted, exported or given roles, since any other is drawn afresh. */
export function planAfterMoves(
  session: LiveSession,
  moves: Record<string, string>,
): StoredPlan | undefined {
  const stored = storedPlanOf(session);
  if (!stored.plan.held && !stored.roles) return undefined;
  const roles = stored.roles && mapValues(stored.roles, (given) => rekeyed(given, moves));
  return {
    ...stored,
    plan: renamed(stored.plan, moves),
    roles,
    revision: stored.revision + 1,
    guests: 0,
  };
}

/** Every frame of the console asks, so the rest of the plan is not checked. */
export function planRevision({ row }: LiveSession): number {
  return (row.seatingPlan as Partial<StoredPlan> | null)?.revision ?? 0;
}
