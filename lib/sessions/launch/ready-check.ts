// What the instructor asks waiting students before a launch: are they ready, and where do they sit?

import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { HIGHEST_TABLE_NUMBER } from "@/lib/tables/limits";
import type { LiveSession, Participant } from "../live-session";
import type { SessionWriter } from "../session-writer";

const numberRange = `A table’s number is a whole number from 1 to ${HIGHEST_TABLE_NUMBER}.`;

export const tableNumberSchema = z
  .int(numberRange)
  .min(1, numberRange)
  .max(HIGHEST_TABLE_NUMBER, numberRange);

export const checkSchema = z.object({ about: z.enum(["ready", "table"]), open: z.boolean() });

export const answerSchema = z.discriminatedUnion("about", [
  z.object({ about: z.literal("ready") }),
  z.object({ about: z.literal("table"), number: tableNumberSchema }),
]);

/** What is being asked of one student, with their answers so far. */
export interface ReadyCheck {
  /** Whether they have yet to answer a ready check. */
  ready: boolean;
  /** `others` gave the same number, which lets a student spot their own typo. */
  table: { number: number | null; others: number } | null;
}

/** The answers as the console sees them, by each person's id. Null when it is not being asked. */
export interface CheckAnswers {
  ready: Record<string, true> | null;
  sitsAt: Record<string, number> | null;
}

/** A new ready check starts from nobody. Numbers are kept, so that nobody types theirs twice. */
export function setCheck(
  session: LiveSession,
  { about, open }: z.infer<typeof checkSchema>,
): Promise<Result> {
  return session.change(async (writer) => {
    if (about === "table") await writer.update({ asksTable: open });
    else if (open !== session.row.asksReady) {
      await forget(session, writer, { ready: false });
      await writer.update({ asksReady: open });
    }
    return DONE;
  });
}

/** For a launch, after which people may sit elsewhere. */
export function endChecks(session: LiveSession): Promise<void> {
  return session.change(async (writer) => {
    if (session.row.asksReady || session.row.asksTable)
      await writer.update({ asksReady: false, asksTable: false });
    await forget(session, writer, { ready: false, sitsAt: null });
  });
}

export function answerCheck(
  session: LiveSession,
  id: string,
  answer: z.infer<typeof answerSchema>,
): Promise<Result> {
  return session.change(async (writer) => {
    const { asksReady, asksTable } = session.row;
    if (!(answer.about === "ready" ? asksReady : asksTable))
      return refuse("Your instructor is no longer asking.");
    const data = answer.about === "ready" ? { ready: true } : { sitsAt: answer.number };
    // A whole class answers at once, so only those whose screens change are told.
    const others = answer.about === "table" ? sittingAt(session, answer.number) : [];
    await writer.updateParticipant(id, data, others);
    return DONE;
  });
}

export function checkFor(session: LiveSession, id: string): ReadyCheck | null {
  const { asksReady, asksTable } = session.row;
  const person = session.participants.get(id);
  if (!person || !(asksReady || asksTable) || playingAt(session, id) !== null) return null;
  const { ready, sitsAt } = person;
  return {
    ready: asksReady && !ready,
    table: asksTable
      ? { number: sitsAt, others: sitsAt === null ? 0 : sittingAt(session, sitsAt).length - 1 }
      : null,
  };
}

/** Those in mid-game are not disturbed: they count as ready, and as sitting at their table. */
export function answersIn(session: LiveSession): CheckAnswers {
  const { asksReady, asksTable } = session.row;
  const answers: CheckAnswers = { ready: asksReady ? {} : null, sitsAt: asksTable ? {} : null };
  if (!asksReady && !asksTable) return answers;
  for (const { id, ready, sitsAt, removed } of session.participants.values()) {
    if (removed) continue;
    const playing = playingAt(session, id);
    const number = sitsAt ?? playing;
    if (answers.ready && (ready || playing !== null)) answers.ready[id] = true;
    if (answers.sitsAt && number !== null) answers.sitsAt[id] = number;
  }
  return answers;
}

function playingAt(session: LiveSession, id: string): number | null {
  const table = session.tableOf(id)?.table;
  return table && !table.isOver ? table.number : null;
}

function sittingAt(session: LiveSession, number: number): string[] {
  return [...session.participants.values()]
    .filter(({ sitsAt, removed }) => sitsAt === number && !removed)
    .map(({ id }) => id);
}

async function forget(
  { row }: LiveSession,
  writer: SessionWriter,
  data: Partial<Pick<Participant, "ready" | "sitsAt">>,
): Promise<void> {
  const where = { sessionId: row.id, OR: [{ ready: true }, { sitsAt: { not: null } }] };
  await writer.saveParticipants((db) => db.participant.updateManyAndReturn({ where, data }));
}
