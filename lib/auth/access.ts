// Who may do what with a session. The owner of the app has no more right to one than anyone else.

import type { Database } from "@/lib/db/database";
import type { SessionWhereInput } from "@/lib/db/generated/models";
import type { Session } from "@/lib/db/generated/client";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import { invite } from "./invitations";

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

const MOST_ASSISTANTS = 20;

/** Shares at once with someone who has an account. For anyone else it gives an invitation's token. */
export async function share(
  db: Database,
  { id: sessionId, instructorId: inviterId }: Session,
  email: string,
): Promise<Result<string | null>> {
  const others = await Promise.all([
    db.assistant.count({ where: { sessionId, instructor: { email: { not: email } } } }),
    db.invitation.count({
      where: { sessionId, email: { not: email }, expiresAt: { gt: new Date() } },
    }),
  ]);
  if (others[0] + others[1] >= MOST_ASSISTANTS) {
    return refuse(`A session can have ${MOST_ASSISTANTS} assistants at most.`);
  }
  const account = await db.instructor.findUnique({ where: { email } });
  if (!account) return invite(db, { inviterId, email, sessionId });
  if (account.id === inviterId) return refuse("That is your own address.");
  await db.$transaction([
    db.invitation.deleteMany({ where: { sessionId, email } }),
    db.assistant.createMany({
      data: { sessionId, instructorId: account.id },
      skipDuplicates: true,
    }),
  ]);
  return accept(null);
}

/** Takes back their access, or their invitation. */
export async function unshare(db: Database, sessionId: string, email: string): Promise<Result> {
  await db.$transaction([
    db.invitation.deleteMany({ where: { sessionId, email } }),
    db.assistant.deleteMany({ where: { sessionId, instructor: { email } } }),
  ]);
  return DONE;
}
