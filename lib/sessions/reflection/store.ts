import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import type { Prisma, Reflection } from "@/lib/db/generated/client";

/** Makes a blank one if need be. Null for someone who has been erased. */
export async function openReflection(
  db: Database,
  participantId: string,
): Promise<Reflection | null> {
  const where = { participantId };
  const found = await db.reflection.findUnique({ where });
  if (found) return found;
  // The lock makes it wait for an erasure that is under way, after which it stores nothing.
  await db.$executeRaw`
    INSERT INTO "Reflection" (id, "participantId")
    SELECT ${nanoid()}, id FROM "Participant"
    WHERE id = ${participantId} AND NOT erased FOR SHARE
    ON CONFLICT DO NOTHING`;
  return db.reflection.findUnique({ where });
}

const both = (one: string, other: string): string => [one, other].filter(Boolean).join("\n\n");

/** The higher mark stands, since the other may be a 0 for a name that had handed nothing in. */
function combined(one: Reflection, other: Reflection): Reflection {
  const marks = [one.mark, other.mark].filter((mark) => mark !== null);
  return {
    ...one,
    seatTakenAt: one.text ? one.seatTakenAt : other.seatTakenAt,
    text: both(one.text, other.text),
    textWhenDue: both(one.textWhenDue, other.textWhenDue),
    comment: both(one.comment, other.comment),
    revision: one.revision + other.revision + 1,
    savedAt: one.savedAt ?? other.savedAt,
    sentAt: one.sentAt ?? other.sentAt,
    mark: marks.length > 0 ? Math.max(...marks) : null,
    markedAt: one.markedAt ?? other.markedAt,
  };
}

/**
 * What a private link wrote follows the name to its new row, and so does corrected attendance. What
 * was written from a seat stays with whoever sat there. `moves` is from old row to new.
 */
export async function moveCoursework(
  db: Prisma.TransactionClient,
  moves: Record<string, string>,
): Promise<void> {
  const from = { in: Object.keys(moves) };
  const linked = { participantId: from, seatTakenAt: null };
  const moving = await db.reflection.findMany({ where: linked });
  await db.reflection.deleteMany({ where: linked });
  for (const reflection of moving) {
    const where = { participantId: moves[reflection.participantId] ?? reflection.participantId };
    const there = await db.reflection.findUnique({ where });
    await db.reflection.deleteMany({ where });
    const data = { ...(there ? combined(reflection, there) : reflection), ...where };
    await db.reflection.create({ data });
  }

  const corrections = { id: from, attended: { not: null } };
  const corrected = await db.participant.findMany({ where: corrections });
  await db.participant.updateMany({ where: corrections, data: { attended: null } });
  for (const { id, attended } of corrected)
    await db.participant.update({ where: { id: moves[id] ?? id }, data: { attended } });
}
