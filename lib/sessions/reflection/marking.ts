// What the instructor reads, and the marks and comments that they give.

import { z } from "zod";
import type { Database } from "@/lib/db/database";
import type { Reflection } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "../live-session";
import { storable } from "../names";
import { givePseudonyms, shownNames } from "../privacy/pseudonyms";
import { LONGEST_COMMENT } from "./limits";
import { isLate, statusOf, textInTime, type ReflectionStatus } from "./status";
import { openReflection } from "./store";

export type Feedback = Pick<Reflection, "mark" | "comment">;

/** One student's reflection, as the instructor may see it. */
export interface Paper extends Feedback {
  person: string;
  name: string;
  /** False for someone who is not on the course's list, and so has no link to see a mark by. */
  listed: boolean;
  status: ReflectionStatus;
  /** Empty for a draft, which is the student's own until it is handed in. */
  text: string;
  /** The whole text as it was last saved, if that was after the deadline. */
  late: { text: string; at: number } | null;
  changedSinceMarked: boolean;
}

/** Everyone on the list, and anyone else who wrote, by the names that the session shows. */
export async function papersOf(db: Database, session: LiveSession): Promise<Paper[]> {
  const { row } = session;
  if (row.pseudonyms) await givePseudonyms(session);
  const rows = await db.reflection.findMany({ where: { participant: { sessionId: row.id } } });
  const written = new Map(rows.map((each) => [each.participantId, each]));
  const nameOf = shownNames(session);
  return [...session.participants.values()]
    .filter(({ id, studentId }) => studentId !== null || written.has(id))
    .map(({ id, studentId }): Paper => {
      const stored = written.get(id);
      const {
        text = "",
        savedAt = null,
        markedAt = null,
        mark = null,
        comment = "",
      } = stored ?? {};
      const status = statusOf(row, stored);
      const inTime = stored && status === "sent" ? textInTime(row, stored) : "";
      const isChanged = savedAt && isLate(row, savedAt) && text.trim() !== "" && text !== inTime;
      return {
        person: id,
        name: nameOf(id),
        listed: studentId !== null || row.courseId === null,
        ...{ status, mark, comment, text: inTime },
        late: isChanged ? { text, at: savedAt.getTime() } : null,
        changedSinceMarked: savedAt !== null && markedAt !== null && savedAt > markedAt,
      };
    })
    .sort((a, b) => alphabetical(a.name, b.name));
}

/** A part that is left out stays as it is, so that one marker's comment never undoes another's mark. */
export const feedbackSchema = z.object({
  person: z.string().max(100),
  mark: z.number().nullable().optional(),
  comment: z
    .string()
    .max(LONGEST_COMMENT, `A comment can have ${LONGEST_COMMENT} characters at most.`)
    .transform(storable)
    .optional(),
});

/** Someone who wrote nothing here can still be marked, as for a reflection on paper. */
export function giveFeedback(
  db: Database,
  session: LiveSession,
  { person, mark, comment }: z.infer<typeof feedbackSchema>,
): Promise<Result> {
  // It takes its turn, since the highest mark may be about to change.
  return session.change(async () => {
    const { reflectionDue, reflectionOutOf } = session.row;
    if (!reflectionDue) return refuse("This session has no reflection.");
    if (typeof mark === "number" && (mark < 0 || mark > reflectionOutOf))
      return refuse(`A mark is from 0 to ${reflectionOutOf}.`);
    const stored = session.participants.has(person) && (await openReflection(db, person));
    if (!stored) return refuse("That person is no longer in this session.");
    const data = { mark, comment, markedAt: new Date() };
    await db.reflection.updateMany({ where: { id: stored.id }, data });
    return DONE;
  });
}

/** Null until the marks are given back, and for someone who has neither mark nor comment. */
export async function returnedFeedback(
  db: Database,
  { row }: LiveSession,
  participantId: string,
): Promise<Feedback | null> {
  if (!row.marksReturned) return null;
  const select = { mark: true, comment: true };
  const given = await db.reflection.findUnique({ where: { participantId }, select });
  return given && (given.mark !== null || given.comment !== "") ? given : null;
}
