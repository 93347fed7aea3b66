// What a browser may ask of a table. Nothing here is trusted until it has been parsed.

import { z } from "zod";
import { LONGEST_NAME, MOST_INVITATIONS } from "@/lib/engine/alliances/limits";
import { PACES } from "@/lib/engine/pace";
import { LONGEST_MESSAGE } from "./limits";
import { channelSchema } from "./talk";

/** Chosen by the browser, so that a retry counts once. */
export const commandIdSchema = z.string().regex(/^[\w-]{8,40}$/);

/** Typed text that may be empty. */
export const noteSchema = z
  .string()
  .max(LONGEST_MESSAGE, `That is too long: the most is ${LONGEST_MESSAGE} characters.`)
  // Postgres can store neither a NUL nor half of a surrogate pair.
  .transform((text) => text.replace(/[\p{Cc}\p{Cs}]+/gu, " ").trim());

const textSchema = noteSchema.refine((text) => text !== "", "Write something first.");

const seat = z.number().int();

const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), prompt: z.string(), choice: z.unknown() }),
  z.object({ type: z.literal("act"), act: z.unknown() }),
]);

const alliance = z.string().max(40);

const allianceActSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("propose"),
    to: z.array(seat).max(MOST_INVITATIONS, `Invite at most ${MOST_INVITATIONS} players at once.`),
    secret: z.boolean(),
  }),
  z.object({ type: z.enum(["invite", "withdraw"]), alliance, to: seat }),
  z.object({ type: z.literal("accept"), alliance, members: z.array(seat).optional() }),
  z.object({ type: z.enum(["decline", "leave"]), alliance }),
]);

const allianceNameSchema = textSchema.refine(
  (name) => name.length <= LONGEST_NAME,
  `That name is too long: the most is ${LONGEST_NAME} characters.`,
);

/** From a student. */
export const studentCommandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), move: moveSchema, text: textSchema.optional() }),
  z.object({ type: z.literal("say"), channel: channelSchema, text: textSchema }),
  z.object({
    type: z.literal("alliance"),
    act: allianceActSchema,
    text: allianceNameSchema.optional(),
  }),
  z.object({ type: z.literal("raise-hand"), raised: z.boolean() }),
  z.object({ type: z.literal("wake") }),
]);

/** From the instructor. */
export const instructorCommandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("pause"), text: textSchema.nullable() }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("announce"), text: textSchema }),
  z.object({
    type: z.literal("add-time"),
    to: z.enum(["clock", "question"]),
    minutes: z.number().int().min(1).max(60),
  }),
  z.object({ type: z.literal("set-pace"), pace: z.enum(PACES) }),
  z.object({ type: z.literal("last-round") }),
  z.object({ type: z.literal("stop") }),
  z.object({ type: z.literal("answer-for"), seat }),
  z.object({ type: z.literal("seat-bot"), seat }),
  z.object({ type: z.literal("mute"), seat, muted: z.boolean() }),
  z.object({ type: z.literal("lower-hand"), seat }),
  z.object({ type: z.literal("remove-message"), message: z.string() }),
]);

export type StudentCommand = z.infer<typeof studentCommandSchema>;
export type InstructorCommand = z.infer<typeof instructorCommandSchema>;
