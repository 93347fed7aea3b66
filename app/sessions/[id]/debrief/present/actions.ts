"use server";

import { inOwnRoom } from "@/app/_auth/in-own-session";
import { ownRoom } from "@/app/_auth/instructor";
import { present, presentSchema } from "@/lib/exports/present/commands";
import { refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export async function presentSlides(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnRoom(sessionId, presentSchema, sent, async (room, asked) => {
    const { order } = asked;
    if (order.type === "compare" && !(await ownRoom(order.rival.session))) {
      return refuse("You can no longer open the other session. Reload the page.");
    }
    return present(runtime().decks, room, asked);
  });
}
