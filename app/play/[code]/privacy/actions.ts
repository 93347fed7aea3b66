"use server";

import { asParticipant } from "@/app/_auth/as-participant";
import type { Result } from "@/lib/engine/result";
import { answerConsent, answerSchema } from "@/lib/sessions/privacy/consent";

export async function sendConsent(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, answerSchema, sent, answerConsent);
}
