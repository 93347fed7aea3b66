"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/participant";
import type { About } from "@/lib/engine/game";
import { accept, type Result } from "@/lib/engine/result";
import { SCENARIOS } from "@/lib/games/registry";
import { practiceSchema, replayPractice, type Passage } from "@/lib/practice/replay";

export type Offering = Pick<About, "id" | "title">;

export async function gamesToPractise(code: unknown): Promise<Result<Offering[]>> {
  const guided = SCENARIOS.filter(({ game }) => game.practice);
  const offerings = guided.map(({ id, game }) => ({ id, title: game.about.title }));
  return asParticipant(code, z.null(), null, () => accept(offerings));
}

export async function practise(code: unknown, sent: unknown): Promise<Result<Passage>> {
  return asParticipant(code, practiceSchema, sent, replayPractice);
}
