// Setting a session's reflection, closing it and giving its marks back.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Session } from "@/lib/db/generated/client";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "../live-session";
import { storable } from "../names";
import { deadlineAt } from "./deadline";
import { HIGHEST_MARK, LONGEST_PROMPT, MOST_MINUTES_IN_CLASS } from "./limits";
import { isPastDue } from "./status";

const USUAL_QUESTION =
  "Pick one moment that changed how the game went for you. What did you do, and why? What would you do differently in a real negotiation?";

const OUT_OF = `The highest mark is a whole number from 1 to ${HIGHEST_MARK}.`;
const MINUTES = `Give from 1 to ${MOST_MINUTES_IN_CLASS} minutes.`;

export const assignmentSchema = z.object({
  question: z
    .string()
    .max(LONGEST_PROMPT, `The question can have ${LONGEST_PROMPT} characters at most.`)
    .transform(storable)
    .refine((text) => text !== "", "Type the question."),
  outOf: z.int(OUT_OF).min(1, OUT_OF).max(HIGHEST_MARK, OUT_OF),
  when: z.discriminatedUnion("type", [
    z.object({
      type: z.literal("homework"),
      due: z.string().regex(/^2\d{3}-\d\d-\d\dT\d\d:\d\d$/, "Give the deadline’s day and time."),
    }),
    z.object({
      type: z.literal("in-class"),
      minutes: z.int(MINUTES).min(1, MINUTES).max(MOST_MINUTES_IN_CLASS, MINUTES),
    }),
    z.object({ type: z.literal("unchanged") }),
  ]),
});

export type Assignment = z.infer<typeof assignmentSchema>;

type Timing = Pick<Session, "reflectionDue" | "reflectionInClass">;

/** A new deadline is never in the past, so that nothing already saved becomes late. */
function timingOf(row: Session, when: Assignment["when"]): Result<Timing> {
  const { reflectionDue, reflectionInClass } = row;
  if (when.type === "unchanged")
    return reflectionDue
      ? accept({ reflectionDue, reflectionInClass })
      : refuse("Give a deadline.");
  if (when.type === "in-class") {
    const due = new Date(Date.now() + when.minutes * 60_000);
    return accept({ reflectionDue: due, reflectionInClass: true });
  }
  const due = deadlineAt(when.due, row.timeZone);
  if (!due) return refuse("That day has no such time. The clocks may go forward then.");
  if (due.getTime() <= Date.now()) return refuse("That deadline has passed. Give a later one.");
  return accept({ reflectionDue: due, reflectionInClass: false });
}

const ofSession = ({ row }: LiveSession): { participant: { sessionId: string } } => ({
  participant: { sessionId: row.id },
});

export function setReflection(
  db: Database,
  session: LiveSession,
  { question, outOf, when }: Assignment,
): Promise<Result> {
  return session.change(async (writer) => {
    if (!session.row.courseId) return refuse("Only a session of a course can have a reflection.");
    const timing = timingOf(session.row, when);
    if (!timing.ok) return timing;
    const { _max } = await db.reflection.aggregate({
      where: ofSession(session),
      _max: { mark: true },
    });
    if ((_max.mark ?? 0) > outOf)
      return refuse(`Someone already has a mark of ${_max.mark}. Change that first.`);
    await writer.update({ reflectionQuestion: question, reflectionOutOf: outOf, ...timing.value });
    return DONE;
  });
}

export function closeReflection(session: LiveSession): Promise<Result> {
  return session.change(async (writer) => {
    if (session.row.reflectionDue && !isPastDue(session.row))
      await writer.update({ reflectionDue: new Date() });
    return DONE;
  });
}

/** For one that was set by mistake. */
export function withdrawReflection(db: Database, session: LiveSession): Promise<Result> {
  const OR = [{ text: { not: "" } }, { comment: { not: "" } }, { mark: { not: null } }];
  return session.change(async (writer) => {
    if (await db.reflection.count({ where: { ...ofSession(session), OR } }))
      return refuse("It has writing or marks, which would be lost. Close it instead.");
    await writer.update({
      reflectionQuestion: null,
      reflectionDue: null,
      reflectionInClass: false,
      marksReturned: false,
    });
    return DONE;
  });
}

export async function setMarksReturned(session: LiveSession, returned: boolean): Promise<Result> {
  if (!session.row.reflectionDue) return refuse("This session has no reflection.");
  await session.update({ marksReturned: returned });
  return DONE;
}

/** What the form starts from: this session's own, or else the course's latest. */
export async function startingAssignment(
  db: Database,
  { row }: LiveSession,
): Promise<Omit<Assignment, "when">> {
  const model =
    row.reflectionDue || !row.courseId
      ? row
      : await db.session.findFirst({
          where: { courseId: row.courseId, reflectionDue: { not: null } },
          orderBy: { reflectionDue: "desc" },
        });
  return {
    question: model?.reflectionQuestion ?? USUAL_QUESTION,
    outOf: (model ?? row).reflectionOutOf,
  };
}
