import { DONE, type Result } from "@/lib/engine/result";
import { deleteSession } from "@/lib/sessions/lifecycle";
import { sessionsOf } from "./course";
import type { CourseServices } from "./services";

/** Its sessions go first, so if it is cut short the course is still there to be deleted again. */
export async function deleteCourse({ db, sessions }: CourseServices, id: string): Promise<Result> {
  for (const row of await sessionsOf(db, id)) {
    const session = await sessions.find(row.id);
    if (session) await deleteSession(sessions, session);
  }
  await db.course.deleteMany({ where: { id } });
  return DONE;
}
