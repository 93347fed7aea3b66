"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/participant";
import type { About } from "@/lib/engine/game";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { practiceSchema, replayPractice, type Passage } from "@/lib/practice/replay";

export type Offering = Pick<About, "id" | "title">;

export async function gamesToPractise(code: unknown): Promise<Result<Offering[]>> {
  return asParticipant(code, z.null(), null, async (session) => {
    const guided = (await session.scenarios()).filter(({ game }) => game.practice);
    return accept(guided.map(({ id, game }) => ({ id, title: game.about.title })));
  });
}

export async function practise(code: unknown, sent: unknown): Promise<Result<Passage>> {
  return asParticipant(code, practiceSchema, sent, async (session, personId, { game, moves }) => {
    const found = await session.scenario(game);
    return found
      ? replayPractice(session, personId, found.game, moves)
      : refuse("There is no such game.");
  });
}
