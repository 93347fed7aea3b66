// What the instructor asks waiting students before a launch: are they ready, and where do they sit?

import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { HIGHEST_TABLE_NUMBER } from "@/lib/tables/limits";
import type { Room } from "../live-session";

const numberRange = `A table’s number is a whole number from 1 to ${HIGHEST_TABLE_NUMBER}.`;

export const tableNumberSchema = z
  .int(numberRange)
  .min(1, numberRange)
  .max(HIGHEST_TABLE_NUMBER, numberRange);

export const callSchema = z.object({ about: z.enum(["ready", "table"]), open: z.boolean() });

export const answerSchema = z.discriminatedUnion("about", [
  z.object({ about: z.literal("ready") }),
  z.object({ about: z.literal("table"), number: tableNumberSchema }),
]);

/** What is being asked of one student, with their answers so far. */
export interface Call {
  /** Whether they have yet to answer a ready check. */
  ready: boolean;
  /** `others` gave the same number, which lets a student spot their own typo. */
  table: { number: number | null; others: number } | null;
}

/** The answers as the console sees them, by each person's id. Null when it is not being asked. */
export interface Answers {
  ready: Record<string, true> | null;
  sitsAt: Record<string, number> | null;
}

/** A new ready check starts from nobody. Numbers are kept, so that nobody types theirs twice. */
export function setCall(room: Room, { about, open }: z.infer<typeof callSchema>): Promise<Result> {
  return room.queue.run(async () => {
    if (about === "table") await room.update({ asksTable: open });
    else if (open !== room.session.asksReady) {
      await forget(room, { ready: false });
      await room.update({ asksReady: open });
    }
    return DONE;
  });
}

/** For a launch, after which people may sit elsewhere. */
export function endCalls(room: Room): Promise<void> {
  return room.queue.run(async () => {
    if (room.session.asksReady || room.session.asksTable)
      await room.update({ asksReady: false, asksTable: false });
    await forget(room, { ready: false, sitsAt: null });
  });
}

export function answerCall(
  room: Room,
  id: string,
  answer: z.infer<typeof answerSchema>,
): Promise<Result> {
  return room.queue.run(async () => {
    const { asksReady, asksTable } = room.session;
    if (!(answer.about === "ready" ? asksReady : asksTable))
      return refuse("Your instructor is no longer asking.");
    const data = answer.about === "ready" ? { ready: true } : { sitsAt: answer.number };
    room.people.set(id, await room.services.db.participant.update({ where: { id }, data }));
    // A whole class answers at once, so only those whose screens change are told.
    room.changed([id, ...(answer.about === "table" ? sittingAt(room, answer.number) : [])]);
    return DONE;
  });
}

export function callTo(room: Room, id: string): Call | null {
  const { asksReady, asksTable } = room.session;
  const person = room.people.get(id);
  if (!person || !(asksReady || asksTable) || playingAt(room, id) !== null) return null;
  const { ready, sitsAt } = person;
  return {
    ready: asksReady && !ready,
    table: asksTable
      ? { number: sitsAt, others: sitsAt === null ? 0 : sittingAt(room, sitsAt).length - 1 }
      : null,
  };
}

/** Those in mid-game are not disturbed: they count as ready, and as sitting at their table. */
export function answersIn(room: Room): Answers {
  const { asksReady, asksTable } = room.session;
  const answers: Answers = { ready: asksReady ? {} : null, sitsAt: asksTable ? {} : null };
  if (!asksReady && !asksTable) return answers;
  for (const { id, ready, sitsAt } of room.people.values()) {
    const playing = playingAt(room, id);
    const number = sitsAt ?? playing;
    if (answers.ready && (ready || playing !== null)) answers.ready[id] = true;
    if (answers.sitsAt && number !== null) answers.sitsAt[id] = number;
  }
  return answers;
}

function playingAt(room: Room, id: string): number | null {
  const table = room.tableOf(id)?.table;
  return table && !table.isOver ? table.number : null;
}

function sittingAt(room: Room, number: number): string[] {
  return [...room.people.values()].filter(({ sitsAt }) => sitsAt === number).map(({ id }) => id);
}

async function forget(room: Room, data: { ready: false; sitsAt?: null }): Promise<void> {
  await room.services.db.participant.updateMany({
    where: { sessionId: room.session.id, OR: [{ ready: true }, { sitsAt: { not: null } }] },
    data,
  });
  for (const [id, person] of room.people) room.people.set(id, { ...person, ...data });
  room.changed();
}
