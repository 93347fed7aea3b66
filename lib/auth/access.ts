// Who may do what with a session. The owner of the app has no more right to one than anyone else.

import type { Database } from "@/lib/db/database";
import type { SessionWhereInput } from "@/lib/db/generated/models";

/** The sessions that someone may run and debrief: their own, and those shared with them. */
export function openTo(instructorId: string): SessionWhereInput {
  return {
    importingSince: null,
    OR: [{ instructorId }, { assistants: { some: { instructorId } } }],
  };
}

export async function mayRun(
  db: Database,
  instructorId: string,
  sessionId: string,
): Promise<boolean> {
  return (await db.session.count({ where: { id: sessionId, ...openTo(instructorId) } })) > 0;
}
