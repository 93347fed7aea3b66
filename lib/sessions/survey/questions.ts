import { createHash } from "node:crypto";
import { z } from "zod";
import { DONE, type Result } from "@/lib/engine/result";
import { storable } from "../names";
import type { LiveSession } from "../live-session";
import { LONGEST_QUESTION, MOST_QUESTIONS, QUESTION_KINDS } from "./form";
import type { Question, Wording } from "./form";

const wordingSchema = z.object({
  kind: z.enum(QUESTION_KINDS),
  text: z
    .string()
    .max(LONGEST_QUESTION, `A question can have ${LONGEST_QUESTION} characters at most.`)
    .transform(storable)
    .refine((text) => text !== "", "One question is empty. Type it, or remove it."),
});

export const questionsSchema = z
  .array(wordingSchema)
  .max(MOST_QUESTIONS, `A survey can have ${MOST_QUESTIONS} questions of your own at most.`)
  .refine(
    (all) => new Set(all.map(({ kind, text }) => kind + text)).size === all.length,
    "Two questions are the same. Change one, or remove it.",
  );

/** It follows from the wording, so saving twice adds nothing and rewording changes no answer. */
export function questionId(sessionId: string, kind: string, text: string): string {
  return createHash("sha256").update(`${sessionId} ${kind} ${text}`).digest("hex");
}

export async function saveQuestions(session: LiveSession, wordings: Wording[]): Promise<Result> {
  const sessionId = session.row.id;
  const data = wordings.map(({ kind, text }) => {
    const id = questionId(sessionId, kind, text);
    return { id, sessionId, kind, text };
  });
  const askedQuestions = data.map(({ id }) => id);
  await session.change((writer) =>
    writer.commit(async (db) => {
      await db.surveyQuestion.createMany({ data, skipDuplicates: true });
      await db.session.update({ where: { id: sessionId }, data: { askedQuestions } });
    }),
  );
  return DONE;
}

export function askedQuestions({ row, questions }: LiveSession): Question[] {
  return row.askedQuestions.flatMap((asked) => questions.filter(({ id }) => id === asked));
}
