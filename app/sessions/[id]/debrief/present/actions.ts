"use server";

import { inOwnRoom } from "@/app/_auth/in-own-room";
import { present, presentSchema } from "@/lib/debrief/present/orders";
import type { Result } from "@/lib/engine/result";
import { runtime } from "@/lib/runtime/current";

export async function presentSlides(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, presentSchema, sent, (room, order) =>
    present(runtime().decks, room, order),
  );
}
