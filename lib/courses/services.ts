import type { Database } from "@/lib/db/database";
import type { LiveSessions } from "@/lib/sessions/live-sessions";

/** What a change to a course needs, since it reaches into the course's sessions. */
export interface CourseServices {
  db: Database;
  sessions: LiveSessions;
}
