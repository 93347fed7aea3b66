// What the console changes in one session, and a course carries into its others.

import { DONE, type Result } from "@/lib/engine/result";
import { changePerson, type Change } from "@/lib/sessions/joining/change-participant";
import type { LiveSession } from "@/lib/sessions/live-session";
import { setTerms } from "@/lib/sessions/privacy/consent";
import { eraseStudent, setExtraTime } from "./list/students";
import type { CourseServices } from "./services";

export async function changeInCourse(
  services: CourseServices,
  session: LiveSession,
  personId: string,
  change: Change,
): Promise<Result> {
  const { courseId } = session.row;
  const studentId = session.participants.get(personId)?.studentId;
  if (courseId && studentId) {
    if (change.type === "erase") return eraseStudent(services, courseId, studentId);
    if (change.type === "extra-time") await setExtraTime(services, studentId, change.on);
  }
  return changePerson(session, personId, change);
}

/**
 * Sessions still to come ask too. One that did not would put a student who has declined into its
 * research data.
 */
export async function askConsentInCourse(
  { db, sessions }: CourseServices,
  session: LiveSession,
  terms: string | null,
): Promise<Result> {
  await setTerms(session, terms);
  const { courseId } = session.row;
  if (!courseId || terms === null) return DONE;
  const where = { courseId, consentTerms: null, activities: { none: {} } };
  for (const { id } of await db.session.findMany({ where, select: { id: true } })) {
    const later = await sessions.find(id);
    if (later) await setTerms(later, terms);
  }
  return DONE;
}
