import type { CourseSummary } from "@/lib/courses/listing";
import type { Listed } from "./when";

export interface Group {
  title: string | null;
  /** Undefined for sessions with no course, and for a course that the reader only assists with. */
  course?: CourseSummary;
  sessions: Listed[];
}

/** Today's and coming sessions are first, in the order that they meet. The rest go back in time. */
function nearestFirst(sessions: Listed[]): Listed[] {
  const dated = sessions
    .filter(({ date }) => date)
    .sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  const coming = dated.filter(({ date, today }) => (date ?? "") >= today);
  const past = dated.filter((session) => !coming.includes(session)).reverse();
  return [...coming, ...sessions.filter(({ date }) => !date), ...past];
}

/** Groups come in the order of their newest sessions, after any course that has none. */
export function byCourse(
  sessions: Listed[],
  courses: CourseSummary[],
  empty: CourseSummary[],
): Group[] {
  const groups = new Map<string | null, Group>(
    empty.map((course) => [course.id, { title: course.title, course, sessions: [] }]),
  );
  for (const session of sessions) {
    const key = session.courseId ?? (session.course && `${session.sharedBy} ${session.course}`);
    const course = courses.find(({ id }) => id === session.courseId);
    const group = groups.get(key) ?? { title: session.course, course, sessions: [] };
    groups.set(key, { ...group, sessions: [...group.sessions, session] });
  }
  return [...groups.values()].map((group) =>
    group.title === null ? group : { ...group, sessions: nearestFirst(group.sessions) },
  );
}
