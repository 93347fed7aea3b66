// What one student has done for each game before the class, as their row keeps it.

import { mapValues, pick } from "es-toolkit";
import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import type { About } from "@/lib/engine/game";
import type { LiveSession, Participant } from "../live-session";
import { rekeyed } from "../seating/plan";
import type { Roles } from "../seating/roles-by-hand";
import { lessonOf } from "./lesson";
import { rolesRead, type Member } from "./places";

const preparedSchema = z.object({
  /** The role whose brief they have opened or been handed, which is theirs from then on. */
  role: z.object({ index: z.int().min(0), title: z.string() }).nullable(),
  /** Whether they have opened that brief through their link. */
  opened: z.boolean(),
  practised: z.boolean(),
  /** Whether they have passed the check and, in a case, made a plan. */
  done: z.boolean(),
  /** In a case: what they did, which is done again for them when the game begins. */
  acts: z.array(z.unknown()),
  /** In any other game: the answers that they have tried, by the text of each question. */
  tried: z.record(z.string(), z.array(z.string())),
});

export type Prepared = z.infer<typeof preparedSchema>;

/** The part that the console may show to the room. */
export type Progress = Pick<Prepared, "role" | "opened" | "practised" | "done">;

const NOTHING: Prepared = {
  role: null,
  opened: false,
  practised: false,
  done: false,
  acts: [],
  tried: {},
};

const preparationSchema = z.record(z.string(), preparedSchema);

type Row = { preparation: unknown };

/** Every frame of the console asks, and a row is never changed in place. */
const parsed = new WeakMap<Row, Record<string, Prepared>>();

function preparationOf(person: Row): Record<string, Prepared> {
  const known = parsed.get(person) ?? preparationSchema.safeParse(person.preparation).data ?? {};
  parsed.set(person, known);
  return known;
}

export const preparedFor = (person: Row, scenario: string): Prepared =>
  preparationOf(person)[scenario] ?? NOTHING;

export const progressOf = (person: Row): Record<string, Progress> =>
  mapValues(preparationOf(person), (each) => pick(each, ["role", "opened", "practised", "done"]));

export function withPrepared(
  person: Row,
  scenario: string,
  change: Partial<Prepared>,
): Prisma.InputJsonObject {
  const prepared = { ...preparedFor(person, scenario), ...change };
  return { ...preparationOf(person), [scenario]: prepared } as Prisma.InputJsonObject;
}

/** Whether they did all of a session's homework. Null if it set none. */
export function hasPrepared(session: { lesson: unknown }, person: Row): boolean | null {
  const set = lessonOf(session).games.filter(({ homework }) => homework);
  return set.length === 0 ? null : set.every(({ game }) => preparedFor(person, game).done);
}

/** Everyone who may be seated. */
export function membersOf({ participants }: LiveSession): (Member & Participant)[] {
  return [...participants.values()]
    .filter(({ removed }) => !removed)
    .map((person) => ({
      ...person,
      listed: person.listedName !== null,
      prepared: progressOf(person),
    }));
}

export const rolesReadIn = (session: LiveSession, scenario: string, about: About): Roles =>
  rolesRead(membersOf(session), scenario, about);

/** It was done through a student's link, so it goes with their name. `moves` is from old row to new. */
export async function movePreparation(
  db: Prisma.TransactionClient,
  { participants }: LiveSession,
  moves: Record<string, string>,
): Promise<void> {
  const before = Object.keys(moves).flatMap((id) => {
    const all = preparationOf(participants.get(id) ?? { preparation: {} });
    return Object.keys(all).length > 0 ? [[id, all] as const] : [];
  });
  if (before.length === 0) return;
  const after = rekeyed(Object.fromEntries(before), moves);
  for (const id of new Set(Object.entries(moves).flat())) {
    const preparation = (after[id] ?? {}) as Prisma.InputJsonObject;
    await db.participant.updateMany({ where: { id }, data: { preparation } });
  }
}
