import { isOwner } from "@/lib/auth/accounts";
import type { Database } from "@/lib/db/database";
import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSessions } from "@/lib/sessions/live-sessions";

/**
 * Removes an account, and gives its courses, sessions and scenarios to a colleague. It must be shut
 * out first, so that nobody is working in it, and so that removal takes two separate decisions.
 */
export async function removeAccount(
  db: Database,
  sessions: LiveSessions,
  id: string,
  successorId: string,
): Promise<Result> {
  if (await isOwner(db, id)) return refuse("The owner’s account cannot be removed.");
  const moved = await db.$transaction(async (tx): Promise<Result<{ id: string }[]>> => {
    const account = await tx.instructor.findUnique({ where: { id } });
    if (!account) return refuse("There is no such account. Reload the page.");
    if (!account.shutOut) return refuse("Shut this account out before you remove it.");
    if ((await tx.instructor.count({ where: { id: successorId, shutOut: false } })) === 0)
      return refuse("Choose a colleague who can sign in to take over their work.");
    const handOver = { where: { instructorId: id }, data: { instructorId: successorId } };
    await tx.assistant.deleteMany({
      where: { instructorId: successorId, session: { instructorId: id } },
    });
    await tx.course.updateMany(handOver);
    await tx.scenario.updateMany(handOver);
    const rows = await tx.session.updateManyAndReturn({ ...handOver, select: { id: true } });
    await tx.instructor.delete({ where: { id } });
    return accept(rows);
  });
  if (!moved.ok) return moved;
  for (const session of moved.value) await sessions.reloadIfOpen(session.id);
  return DONE;
}
