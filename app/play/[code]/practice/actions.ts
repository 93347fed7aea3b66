"use server";

import { currentParticipant } from "@/app/_auth/participant";
import { parse } from "@/app/_live/parse";
import type { About } from "@/lib/engine/game";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { GAMES } from "@/lib/games/registry";
import { practiceSchema, replayPractice, type Passage } from "@/lib/practice/replay";

export type Offering = Pick<About, "id" | "title">;

const OUTSIDER = refuse("You are not in this session. Reload the page to join.");

export async function gamesToPractise(code: unknown): Promise<Result<Offering[]>> {
  if (!(await currentParticipant(code))) return OUTSIDER;
  return accept(GAMES.map(({ about: { id, title } }) => ({ id, title })));
}

export async function practise(code: unknown, sent: unknown): Promise<Result<Passage>> {
  const participant = await currentParticipant(code);
  if (!participant) return OUTSIDER;
  const soFar = parse(practiceSchema, sent);
  return soFar.ok ? replayPractice(participant.room, participant.person.id, soFar.value) : soFar;
}
