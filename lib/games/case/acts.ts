import { z } from "zod";
import { MOST_ISSUES, ROLES } from "@/lib/cases/limits";

const index = z.int().min(0);

const terms = z.union([
  z.strictObject({ deal: z.array(index).max(MOST_ISSUES) }),
  z.strictObject({ coalition: index, shares: z.array(z.number().min(0)).max(ROLES.max) }),
]);

/** Says that the seat has been warned that these terms are worth less to it than no deal. */
const warned = z.boolean().optional();

export const actSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("prepare"),
    target: z.number(),
    walkAway: z.number(),
    guesses: z.array(z.number().min(0).nullable()).max(ROLES.max),
  }),
  z.strictObject({ type: z.literal("check"), question: index, option: index }),
  /** Proposing signs. Proposing the terms of an open offer signs that offer. */
  z.strictObject({
    type: z.literal("propose"),
    terms,
    counters: index.optional(),
    /** The terms were agreed aloud, and are only being entered. */
    agreed: z.boolean().optional(),
    warned,
  }),
  /** An offer's terms never change, so its number stands for exactly what was read. */
  z.strictObject({ type: z.literal("sign"), offer: index, warned }),
  /** Closes an offer of the seat's own role, or takes its signature off another's. */
  z.strictObject({ type: z.literal("withdraw"), offer: index }),
  z.strictObject({ type: z.literal("walk-away") }),
  /** Takes back a wish to walk away, to which a partner has not yet agreed. */
  z.strictObject({ type: z.literal("stay") }),
]);

export type Act = z.infer<typeof actSchema>;
export type ActOf<Type extends Act["type"]> = Extract<Act, { type: Type }>;
