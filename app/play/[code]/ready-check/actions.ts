"use server";

import { asParticipant } from "@/app/_auth/as-participant";
import type { Result } from "@/lib/engine/result";
import { answerCheck, answerSchema } from "@/lib/sessions/launch/ready-check";

export async function sendAnswer(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, answerSchema, sent, answerCheck);
}
