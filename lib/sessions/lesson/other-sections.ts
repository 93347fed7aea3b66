import type { Prisma, Session } from "@/lib/db/generated/client";

/**
 * What these students have prepared for games that another section has yet to play, by student. It
 * comes with someone who changes or visits a section, so that they are never given a second brief.
 */
export async function preparedElsewhere(
  db: Pick<Prisma.TransactionClient, "participant">,
  { section }: Pick<Session, "section">,
  studentIds: string[],
): Promise<Map<string | null, Prisma.InputJsonObject>> {
  const found = new Map<string | null, Prisma.InputJsonObject>();
  if (section === null || studentIds.length === 0) return found;
  const rows = await db.participant.findMany({
    where: {
      studentId: { in: studentIds },
      preparation: { not: {} },
      session: { section: { not: section } },
    },
    include: { session: { select: { activities: { select: { scenarioId: true } } } } },
  });
  for (const { studentId, preparation, session } of rows) {
    const unplayed = Object.entries(preparation as Prisma.InputJsonObject).filter(
      ([scenario]) => !session.activities.some(({ scenarioId }) => scenarioId === scenario),
    );
    found.set(studentId, { ...found.get(studentId), ...Object.fromEntries(unplayed) });
  }
  return found;
}
