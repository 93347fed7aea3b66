"use server";

import { asParticipant } from "@/app/_auth/participant";
import type { Result } from "@/lib/engine/result";
import { answerGuess, guessSchema } from "@/lib/exports/present/guess";

export async function sendGuess(code: unknown, sent: unknown): Promise<Result> {
  return asParticipant(code, guessSchema, sent, answerGuess);
}
