"use server";

import { inOwnSession } from "@/app/_auth/in-own-session";
import { ownSession } from "@/app/_auth/instructor";
import { present, presentSchema } from "@/lib/exports/present/commands";
import { refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export async function presentSlides(sessionId: unknown, sent: unknown): Promise<Result> {
  return inOwnSession(sessionId, presentSchema, sent, async (session, asked) => {
    const { command } = asked;
    if (command.type === "compare" && !(await ownSession(command.rival.session))) {
      return refuse("You can no longer open the other session. Reload the page.");
    }
    return present(runtime().decks, session, asked);
  });
}
