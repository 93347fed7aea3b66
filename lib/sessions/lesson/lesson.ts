// A session's games as they are planned in advance, kept whole so that every browser has the same.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { MOST_MINUTES } from "@/lib/tables/limits";
import { tableNumberSchema } from "../launch/ready-check";
import { methodSchema, settingsSchema } from "../launch/settings";
import { MOST_PLANNED_GAMES } from "../limits";
import type { LiveSession } from "../live-session";
import type { Places } from "../seating/mending/mend";
import { rekeyed } from "../seating/plan";

const LONGEST_LESSON = 900_000;

const placesSchema = z.object({
  at: z.record(z.string(), tableNumberSchema),
  roles: z.record(z.string(), z.int().min(0)),
  paper: z.array(tableNumberSchema).optional(),
});

const partRange = `A part of a lesson takes a whole number of minutes, from 0 to ${MOST_MINUTES}.`;
const minutesSchema = z.int(partRange).min(0, partRange).max(MOST_MINUTES, partRange);

const plannedGameSchema = z.object({
  id: z.string().max(40),
  /** The id of a scenario. */
  game: z.string().max(100),
  settings: settingsSchema,
  briefing: minutesSchema,
  debrief: minutesSchema,
  /** Whether students' private links open its rules or briefs. */
  homework: z.boolean(),
  method: methodSchema,
  /** For the whole class list. Null if the class is to be seated on the day. */
  tables: placesSchema.nullable(),
  /** The mended plan, once the instructor has adjusted it. After that, nobody else is moved. */
  today: placesSchema.nullable(),
});

export const lessonSchema = z
  .object({
    /** Counts its changes. */
    revision: z.int().min(0),
    /** The time of day as HH:MM, or empty to count minutes from 0. */
    startsAt: z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d)?$/, "Give a time such as 09:30."),
    games: z
      .array(plannedGameSchema)
      .max(MOST_PLANNED_GAMES, `A lesson can have ${MOST_PLANNED_GAMES} games at most.`),
  })
  .refine((all) => JSON.stringify(all).length <= LONGEST_LESSON, "This plan is too large.");

export type Lesson = z.infer<typeof lessonSchema>;
export type PlannedGame = z.infer<typeof plannedGameSchema>;

const NO_LESSON: Lesson = { revision: 0, startsAt: "", games: [] };

/** Every frame of the console asks, and a stored value is never changed in place. */
const parsed = new WeakMap<object, Lesson>();

export function lessonOf({ lesson }: { lesson: unknown }): Lesson {
  if (typeof lesson !== "object" || lesson === null) return NO_LESSON;
  const known = parsed.get(lesson) ?? lessonSchema.safeParse(lesson).data ?? NO_LESSON;
  parsed.set(lesson, known);
  return known;
}

export const asStored = (lesson: Lesson): Prisma.InputJsonObject =>
  lesson as Prisma.InputJsonObject;

/** A browser that has missed a change cannot undo it. */
export function storeLesson(session: LiveSession, lesson: Lesson): Promise<Result> {
  return session.change(async (writer) => {
    const stored = lessonOf(session.row);
    if (isDeepStrictEqual(lesson, stored)) return DONE;
    if (lesson.revision !== stored.revision + 1)
      return refuse("The plan was changed in another browser. Look at it, and try again.");
    await writer.update({ lesson: asStored(lesson) }, []);
    return DONE;
  });
}

/** A seat and a role go with their name when that passes to another row. Null with no lesson. */
export function lessonAfterMoves(
  session: LiveSession,
  moves: Record<string, string>,
): Lesson | null {
  const { revision, startsAt, games } = lessonOf(session.row);
  if (games.length === 0) return null;
  const moved = (places: Places | null): Places | null =>
    places && { ...places, at: rekeyed(places.at, moves), roles: rekeyed(places.roles, moves) };
  return {
    revision: revision + 1,
    startsAt,
    games: games.map((game) => ({ ...game, tables: moved(game.tables), today: moved(game.today) })),
  };
}

/** The same games and times. Another class needs its own tables, and has been set no homework. */
export async function copyLesson(original: LiveSession, copy: LiveSession): Promise<void> {
  const lesson = lessonOf(original.row);
  if (lesson.games.length === 0) return;
  const games = lesson.games.map((game) => ({
    ...game,
    tables: null,
    today: null,
    homework: false,
  }));
  await copy.update({ lesson: asStored({ ...lesson, games }) });
}
