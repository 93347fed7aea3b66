// A student has no account. Their private link is all that proves who they are from week to week.

import type { Database } from "@/lib/db/database";
import type { Student } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { newLinkCode } from "@/lib/sessions/joining/join-code";
import { identifiersOf } from "../identifiers";

/** The students whose links these are. A link that was replaced, or is a leaver's, opens nothing. */
export function studentsWithLinks(db: Database, codes: string[]): Promise<Student[]> {
  return db.student.findMany({
    where: { linkToken: { in: codes }, dropped: false },
    orderBy: { createdAt: "desc" },
  });
}

export async function noteLinkUsed(db: Database, { id }: Student): Promise<void> {
  await db.student.updateMany({
    where: { id, linkUsedAt: null },
    data: { linkUsedAt: new Date() },
  });
}

/** Whether two courses' students are known to be one person. A name is not enough. */
export function isSamePerson(one: Student, other: Student): boolean {
  const keys = (student: Student): (string | undefined)[] => {
    const { username, studentNumber } = identifiersOf(student);
    return [student.email?.toLowerCase(), username, studentNumber];
  };
  const others = keys(other);
  return (
    one.courseId !== other.courseId && keys(one).some((key, index) => key && key === others[index])
  );
}

export type LinkedStudent = Student & { linkToken: string };

/** Everyone on the list, by section and name. A link is made when it is first asked for. */
export async function handOutLinks(db: Database, courseId: string): Promise<LinkedStudent[]> {
  const where = { courseId, dropped: false };
  for (const { id } of await db.student.findMany({ where: { ...where, linkToken: null } }))
    await db.student.updateMany({
      where: { id, linkToken: null },
      data: { linkToken: newLinkCode() },
    });
  const students = await db.student.findMany({ where });
  const { compare } = new Intl.Collator("en", { numeric: true });
  return students
    .filter((student): student is LinkedStudent => student.linkToken !== null)
    .sort((a, b) => compare(a.section ?? "", b.section ?? "") || compare(a.name, b.name));
}

/** Every browser that used the old link is signed out of it. */
export async function replaceLink(db: Database, courseId: string, id: string): Promise<Result> {
  const { count } = await db.student.updateMany({
    where: { id, courseId },
    data: { linkToken: newLinkCode(), linkUsedAt: null },
  });
  return count > 0 ? DONE : refuse("That student is no longer on the list.");
}

/** The join codes of every session that these students could have joined. */
export async function joinCodesOf(db: Database, students: Student[]): Promise<string[]> {
  const sessions = await db.session.findMany({
    where: { participants: { some: { studentId: { in: students.map(({ id }) => id) } } } },
    select: { code: true },
  });
  return sessions.map(({ code }) => code);
}
