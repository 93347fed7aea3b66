import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { ownSession } from "./instructor";

/** Guards an instructor's server action. It identifies the caller and validates what they sent. */
export async function inOwnSession<Sent, Value = null>(
  sessionId: unknown,
  schema: ZodType<Sent>,
  sent: unknown,
  run: (session: LiveSession, sent: Sent) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const session = await ownSession(sessionId);
  if (!session) return refuse("You are not signed in to this session. Reload the page.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(session, parsed.value) : parsed;
}
