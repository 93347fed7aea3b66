import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { storable } from "../names";
import type { LiveSession } from "../live-session";
import { hasJoined } from "../joining/join-status";
import { LONGEST_TERMS, type ConsentCount, type ConsentRequest } from "./terms";

const wordsSchema = z
  .string()
  .max(LONGEST_TERMS, `The request can have ${LONGEST_TERMS} characters at most.`)
  .transform(storable)
  .refine((text) => text !== "", "Type what students are asked to agree to.");

/** Null stops the asking. */
export const termsSchema = wordsSchema.nullable();

/** An answer comes with the words that were on the student's screen. */
export const answerSchema = z.object({ terms: wordsSchema, agrees: z.boolean() });

/** Consent was given to particular words, so it lapses when they change. A refusal still stands. */
export async function setTerms(session: LiveSession, terms: string | null): Promise<Result> {
  const { id } = session.row;
  await session.change(async (writer) => {
    if (terms === session.row.consentTerms) return;
    await writer.commit(async (db) => {
      await db.session.update({ where: { id }, data: { consentTerms: terms } });
      await db.participant.updateMany({
        where: { sessionId: id, consent: true },
        data: { consent: null },
      });
    });
  });
  return DONE;
}

export async function answerConsent(
  session: LiveSession,
  personId: string,
  { terms, agrees }: z.infer<typeof answerSchema>,
): Promise<Result> {
  const where = {
    id: personId,
    erased: false,
    ...(agrees && { session: { consentTerms: terms } }),
  };
  const [person] = await session.change((writer) =>
    writer.saveParticipants((db) =>
      db.participant.updateManyAndReturn({ where, data: { consent: agrees } }),
    ),
  );
  return person ? DONE : refuse("Your instructor has changed the request. Please read it again.");
}

export function consentRequest(session: LiveSession, personId: string): ConsentRequest | null {
  const terms = session.row.consentTerms;
  return terms === null
    ? null
    : { terms, answer: session.participants.get(personId)?.consent ?? null };
}

export function countConsent(session: LiveSession): ConsentCount {
  const joined = [...session.participants.values()].filter(hasJoined);
  const count = (answer: boolean | null): number =>
    joined.filter(({ consent }) => consent === answer).length;
  return { agreed: count(true), declined: count(false), unanswered: count(null) };
}

/** Whether research data must do without this person. Once the class is asked, silence is a no. */
export function isWithheld(session: LiveSession, personId: string): boolean {
  const person = session.participants.get(personId);
  if (!person || person.erased) return true;
  return !(person.consent ?? !session.row.consentTerms);
}
