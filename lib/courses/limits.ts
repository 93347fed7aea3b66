import { MOST_PARTICIPANTS } from "@/lib/sessions/limits";

/** A session for all sections must be able to hold them. */
export const MOST_STUDENTS = MOST_PARTICIPANTS;
export const MOST_SESSIONS = 200;
