// Makes an instructor's server action, which identifies the caller and validates what they sent.

import { refresh } from "next/cache";
import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { managedSession, ownSession, signedInSession } from "./instructor";

export const NOT_SIGNED_IN = refuse("You are not signed in to this session. Reload the page.");

const guardedBy =
  (find: (sessionId: unknown) => Promise<LiveSession | null>, refusal = NOT_SIGNED_IN) =>
  <Sent, Value = null>(
    schema: ZodType<Sent>,
    run: (session: LiveSession, sent: Sent) => Promise<Result<Value>>,
  ) =>
  async (sessionId: unknown, sent?: unknown): Promise<Result<Value>> => {
    const session = await find(sessionId);
    if (!session) return refusal;
    const parsed = parse(schema, sent);
    return parsed.ok ? run(session, parsed.value) : parsed;
  };

/** For the session's instructor, an assistant or a paired device. */
export const sessionAction = guardedBy(ownSession);

/** Not for a paired device. */
export const signedInAction = guardedBy(signedInSession);

/** For the session's own instructor alone. It refreshes the list of sessions. */
export const managerAction = guardedBy(
  (sessionId) => managedSession(sessionId).finally(refresh),
  refuse("That session is gone, or is not yours to change."),
);
