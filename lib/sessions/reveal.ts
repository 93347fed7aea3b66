// The instructor's reveal. It is for a whole activity, since all of its tables have the same secrets.

import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "./live-session";
import type { LiveSessions } from "./live-sessions";

/** Every table is stopped before any is told, so nobody bargains on with the others' points known. */
export function reveal(
  sessions: LiveSessions,
  session: LiveSession,
  number: number,
  id: string,
): Promise<Result> {
  return session.change(() =>
    sessions.withTables(session, number, async (tables) => {
      if (!tables[0]?.table.game.reveal) return refuse("That game has nothing to reveal.");
      for (const type of ["stop", "reveal"] as const)
        await Promise.all(
          tables.map((each) => each.submit(`${id} ${type}`, "instructor", { type })),
        );
      return tables.some(({ table }) => table.awaitsReveal)
        ? refuse("Something went wrong at a table, so that one was not revealed.")
        : DONE;
    }),
  );
}
