// A course's sessions: when each meets, and for which section.

import type { Course, Session } from "@/lib/db/generated/client";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { MOST_SESSIONS } from "./limits";
import { bringInStep } from "./list/in-step";
import type { CourseServices } from "./services";

type Meeting = Pick<Session, "title" | "date" | "section"> & Partial<Pick<Session, "timeZone">>;

export async function addSession(
  services: CourseServices,
  { id: courseId, instructorId }: Course,
  meeting: Meeting,
): Promise<Result<LiveSession>> {
  if ((await services.db.session.count({ where: { courseId } })) >= MOST_SESSIONS)
    return refuse(`A course can have ${MOST_SESSIONS} sessions at most.`);
  const session = await services.sessions.create({ ...meeting, instructorId, courseId });
  await bringInStep(services.db, session);
  return accept(session);
}
