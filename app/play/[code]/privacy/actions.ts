"use server";

import { currentParticipant } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import { answerConsent, answerSchema } from "@/lib/sessions/privacy/consent";

export async function sendConsent(code: unknown, sent: unknown): Promise<Result> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const answer = parse(answerSchema, sent);
  return answer.ok ? answerConsent(participant.room, participant.person.id, answer.value) : answer;
}
