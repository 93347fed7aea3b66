// Gives each of a course's sessions one participant for each student who is to attend it.

import type { Database } from "@/lib/db/database";
import type { Student } from "@/lib/db/generated/client";
import type { LiveSession } from "@/lib/sessions/live-session";
import { distinctName, nameKey } from "@/lib/sessions/names";
import { sessionsOf, studentsOf } from "../course";
import type { CourseServices } from "../services";

export async function keepInStep(
  { db, sessions }: CourseServices,
  courseId: string,
): Promise<void> {
  for (const { id } of await sessionsOf(db, courseId)) {
    const session = await sessions.find(id);
    if (session) await bringInStep(db, session);
  }
}

export function bringInStep(db: Database, session: LiveSession): Promise<void> {
  return session.change(async (writer) => {
    const { id: sessionId, courseId, section, archived } = session.row;
    const held = session.activity && session.tables.every(({ table }) => table.isOver);
    if (!courseId || archived || held) return;
    const attends = (student: Student): boolean =>
      !student.dropped && (section === null || student.section === section);
    const people = [...session.participants.values()];
    const present = new Set(people.map(({ studentId }) => studentId));
    const taken = new Set(people.map((person) => person.nameKey));
    const data = (await studentsOf(db, courseId))
      .filter((student) => attends(student) && !present.has(student.id))
      .map(({ id: studentId, name: listedName, email, group }) => {
        const name = distinctName(listedName, taken);
        taken.add(nameKey(name));
        return { sessionId, studentId, name, nameKey: nameKey(name), listedName, email, group };
      });
    await writer.commit((db) => db.participant.createMany({ data }));
  });
}
