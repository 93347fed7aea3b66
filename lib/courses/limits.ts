import { MOST_PARTICIPANTS } from "@/lib/sessions/limits";

/** A session for all sections must be able to hold them. */
export const MOST_STUDENTS = MOST_PARTICIPANTS;
export const MOST_SESSIONS = 200;
/** Made at once, a week apart. */
export const MOST_WEEKS = 20;

export const TOO_MANY_SESSIONS = `A course can have ${MOST_SESSIONS} sessions at most.`;

export const tooManyStudents = (count: number): string =>
  `That would make ${count} students, counting any who were dropped, and a course takes ${MOST_STUDENTS}.`;
