import type { Database } from "@/lib/db/database";
import type { Course, Prisma, Session, Student } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { nameKey } from "@/lib/sessions/names";

/** Prisma would give up on a transaction after five seconds, which a long class list can take. */
export const LONG_TRANSACTION = { timeout: 120_000, maxWait: 120_000 };

export function createCourse(db: Database, instructorId: string, title: string): Promise<Course> {
  return db.course.create({ data: { instructorId, title } });
}

/** "MBA 501" is one with "mba501". A course that was handed on may repeat a title, hence `preferred`. */
export async function courseTitled(
  db: Prisma.TransactionClient,
  instructorId: string,
  title: string,
  preferred: string | null = null,
): Promise<Course | undefined> {
  const own = await db.course.findMany({ where: { instructorId }, orderBy: { createdAt: "desc" } });
  const found = own.filter((course) => nameKey(course.title) === nameKey(title));
  return found.find(({ id }) => id === preferred) ?? found[0];
}

/** Makes a course, or renames the one with this id. Sessions are put in a course by its title. */
export async function nameCourse(
  db: Database,
  instructorId: string,
  title: string,
  id: string | null = null,
): Promise<Result<string>> {
  const namesake = await courseTitled(db, instructorId, title, id);
  if (namesake && namesake.id !== id)
    return refuse(
      `You already have a course called “${namesake.title}”. Add the term or the year.`,
    );
  if (id === null) return accept((await createCourse(db, instructorId, title)).id);
  await db.course.updateMany({ where: { id }, data: { title } });
  return accept(id);
}

/** A transaction that waits for any other on the course, so what it reads of the list stays true. */
export function inCourseTurn<Value>(
  db: Database,
  id: string,
  work: (db: Prisma.TransactionClient) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return db.$transaction(async (tx) => {
    const found = await tx.$queryRaw<
      unknown[]
    >`SELECT id FROM "Course" WHERE id = ${id} FOR NO KEY UPDATE`;
    return found.length > 0 ? work(tx) : refuse("That course is gone.");
  }, LONG_TRANSACTION);
}

/** Everyone on the list by name, with those who have dropped. */
export async function studentsOf(
  db: Prisma.TransactionClient,
  courseId: string,
): Promise<Student[]> {
  const students = await db.student.findMany({
    where: { courseId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return students.sort((a, b) => alphabetical(a.name, b.name));
}

/** In the order that they meet. One with no date comes after those that have one. */
export function sessionsOf(db: Database, courseId: string): Promise<Session[]> {
  return db.session.findMany({
    where: { courseId, importingSince: null },
    orderBy: [{ date: "asc" }, { createdAt: "asc" }],
  });
}
