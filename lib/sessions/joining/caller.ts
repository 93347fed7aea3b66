// A participant has no account. A cookie for each session says who they are.

import type { LiveSession, Participant } from "../live-session";
import type { LiveSessions } from "../live-sessions";
import { personWith } from "./join";
import { readJoinCode } from "./join-code";

export const PARTICIPANT_COOKIE = "participant";

export interface Caller {
  session: LiveSession;
  person: Participant;
}

/** Whose cookie this is, even if they have been removed. */
export async function callerWith(
  sessions: LiveSessions,
  code: string,
  token: string | undefined,
): Promise<Caller | null> {
  if (!token) return null;
  const session = await sessions.findByCode(readJoinCode(code));
  const person = session && personWith(session, token);
  return session && person ? { session, person } : null;
}
