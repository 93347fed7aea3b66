"use server";

import { z } from "zod";
import { asParticipant } from "@/app/_auth/participant";
import type { About } from "@/lib/engine/game";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { PRACTICES } from "@/lib/games/registry";
import { practicesOf } from "@/lib/practice/offered";
import { practiceSchema, replayPractice, type Passage } from "@/lib/practice/replay";

/** A case is offered once for each `style` of its bot. */
export type Offering = Pick<About, "id" | "title"> & { style?: string };

export async function gamesToPractise(code: unknown): Promise<Result<Offering[]>> {
  return asParticipant(code, z.null(), null, async (session) =>
    accept(
      (await practicesOf(session)).map(([id, { about, practice }]) => ({
        id,
        title: about.title,
        style: about.freeForm ? practice?.bots[0] : undefined,
      })),
    ),
  );
}

export async function practise(code: unknown, sent: unknown): Promise<Result<Passage>> {
  return asParticipant(code, practiceSchema, sent, async (session, personId, { game, moves }) => {
    const found = PRACTICES.get(game) ?? (await session.scenario(game))?.game;
    return found
      ? replayPractice(session, personId, found, moves)
      : refuse("There is no such game.");
  });
}
