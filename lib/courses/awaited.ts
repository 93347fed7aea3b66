// Release 0.1.0 knew a course only as a heading over sessions, and a session file has only its
// course's title. Such a session waits with that title until this puts it in a real course.

import { groupBy } from "es-toolkit";
import type { Database } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { dayOf } from "@/lib/engine/dates";
import { titleSchema } from "@/lib/sessions/name-schemas";
import { nameKey } from "@/lib/sessions/names";
import { timeZoneSchema } from "@/lib/sessions/time-zone";
import { courseTitled, LONG_TRANSACTION } from "./course";
import { takeInLists } from "./list/from-sessions";
import { daySchema } from "./schedule";
import { sectionsOf } from "./sections";

/** For the app's start, when the database may have been upgraded or restored. */
export async function placeWaitingSessions(db: Database): Promise<void> {
  const waiting = await db.session.findMany({
    where: { awaitedCourse: { not: null }, importingSince: null },
    orderBy: { createdAt: "desc" },
    select: { id: true, instructorId: true, awaitedCourse: true },
  });
  const headings = groupBy(
    waiting,
    (row) => `${row.instructorId} ${nameKey(row.awaitedCourse ?? "")}`,
  );
  for (const sessions of Object.values(headings)) {
    const ids = sessions.map(({ id }) => id);
    await db.$transaction((tx) => place(tx, ids), LONG_TRANSACTION);
  }
}

/**
 * An import goes in the course that was asked for, or else the one that its file names. A copy of a
 * session which that course still has stays out of it, or its marks would count twice. This
 * is the last step of an import, and lets the session be seen.
 */
export function placeImport(db: Database, id: string, courseId?: string): Promise<void> {
  return db.$transaction(async (tx) => {
    const stored = await tx.session.findUniqueOrThrow({ where: { id } });
    const { instructorId, awaitedCourse, createdAt } = stored;
    // A file may hold anything, and the list of sessions writes out each one's day.
    const date = daySchema.safeParse(stored.date).data ?? null;
    const timeZone = timeZoneSchema.safeParse(stored.timeZone).data ?? null;
    await tx.session.update({ where: { id }, data: { date, timeZone } });
    const twins = await tx.session.findMany({
      where: { instructorId, createdAt, courseId: { not: null } },
      select: { inCourse: true },
    });
    const isCopy = twins.some(({ inCourse }) =>
      courseId
        ? inCourse?.id === courseId
        : nameKey(inCourse?.title ?? "") === nameKey(awaitedCourse ?? ""),
    );
    if (!isCopy) await (courseId ? enter(tx, courseId, [id]) : place(tx, [id]));
    await tx.session.update({ where: { id }, data: { awaitedCourse: null, importingSince: null } });
  }, LONG_TRANSACTION);
}

/** The sessions are one instructor's, under one heading, newest first. */
async function place(db: Prisma.TransactionClient, ids: string[]): Promise<void> {
  const newest = await db.session.findUnique({ where: { id: ids[0] } });
  // Of two apps that start together, only one finds them still waiting.
  const { count } = await db.session.updateMany({
    where: { id: { in: ids }, awaitedCourse: { not: null } },
    data: { awaitedCourse: null },
  });
  const title = titleSchema.safeParse(newest?.awaitedCourse).data;
  if (!newest || !title || count === 0) return;
  const { instructorId } = newest;
  const course =
    (await courseTitled(db, instructorId, title)) ??
    (await db.course.create({ data: { instructorId, title } }));
  await enter(db, course.id, ids);
}

async function enter(db: Prisma.TransactionClient, courseId: string, ids: string[]): Promise<void> {
  const sessions = await db.session.findMany({
    where: { id: { in: ids } },
    include: { activities: { where: { number: 1 }, select: { createdAt: true } } },
  });
  const students = await db.student.findMany({ where: { courseId } });
  for (const { id, timeZone, activities, ...stored } of sessions) {
    const [first] = activities;
    const date = stored.date ?? (first ? dayOf(first.createdAt, timeZone) : null);
    const section = sectionsOf(students).find((each) => each === stored.section) ?? null;
    await db.session.update({ where: { id }, data: { courseId, date, section } });
  }
  await takeInLists(db, courseId, ids);
}
