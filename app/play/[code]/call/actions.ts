"use server";

import { currentParticipant } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import { answerCall, answerSchema } from "@/lib/sessions/calls";

export async function sendAnswer(code: unknown, sent: unknown): Promise<Result> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const answer = parse(answerSchema, sent);
  return answer.ok ? answerCall(participant.room, participant.person.id, answer.value) : answer;
}
