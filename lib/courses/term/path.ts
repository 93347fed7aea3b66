// One student's row of the term, with only what they may see.

import type { Database } from "@/lib/db/database";
import type { Student } from "@/lib/db/generated/client";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import type { RoleResult } from "./results";
import { termOf, type TermCell, type TermSession } from "./term";

export interface Step {
  session: string;
  title: string;
  /** Null until the session has been held. */
  attended: boolean | null;
  results: RoleResult[];
  /** The deadline, while a reflection is still to be handed in. */
  toWrite: string | null;
  /** What became of it, once there is something to say. */
  reflection: string | null;
}

function reflectionOf({ reflection: set }: TermSession, cell: TermCell): string | null {
  if (!set) return null;
  if (set.returned && cell.mark !== null) return `Reflection: ${cell.mark} out of ${set.outOf}`;
  if (cell.reflection === "sent") return "Reflection handed in";
  if (cell.reflection === "late") return "Reflection came late";
  return set.closed ? "No reflection" : null;
}

export async function pathOf(
  db: Database,
  sessions: LiveSessions,
  { id, courseId }: Student,
): Promise<Step[]> {
  const term = await termOf(db, sessions, courseId, id);
  return term.sessions.flatMap((session, index) => {
    const cell = term.rows[0]?.cells[index];
    if (!cell) return [];
    const reflection = reflectionOf(session, cell);
    return {
      session: session.id,
      title: session.title,
      attended: session.held ? cell.attended : null,
      results: cell.results,
      toWrite: session.reflection && !reflection ? session.reflection.dueText : null,
      reflection,
    };
  });
}
