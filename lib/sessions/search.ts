// Arranges the list of sessions. It runs in the browser, so that a search answers each key.

import type { SessionSummary } from "./listing";
import { nameKey } from "./names";

type Findable = Pick<SessionSummary, "title" | "course" | "code">;

/** Every word must be in the title, the course or the code, whatever its case and accents. */
export function search<Session extends Findable>(sessions: Session[], typed: string): Session[] {
  const words = typed.split(/\s+/).map(nameKey);
  return sessions.filter(({ title, course, code }) => {
    const keys = [title, course ?? "", code].map(nameKey);
    return words.every((word) => keys.some((key) => key.includes(word)));
  });
}

export interface CourseGroup<Session> {
  course: string | null;
  sessions: Session[];
}

/** Courses come in the order of their first sessions, and "MBA 501" is one with "mba501". */
export function byCourse<Session extends Findable>(sessions: Session[]): CourseGroup<Session>[] {
  const groups = new Map<string, CourseGroup<Session>>();
  for (const row of sessions) {
    const key = nameKey(row.course ?? "");
    const group = groups.get(key) ?? { course: row.course, sessions: [] };
    group.sessions.push(row);
    groups.set(key, group);
  }
  return [...groups.values()];
}
