import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import type { Room } from "@/lib/sessions/live-session";
import { ownRoom } from "./instructor";

/** The guard of an instructor's server action: who is this, and what did they send? */
export async function inOwnRoom<Sent, Value = null>(
  sessionId: unknown,
  schema: ZodType<Sent>,
  sent: unknown,
  run: (room: Room, sent: Sent) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const room = await ownRoom(sessionId);
  if (!room) return refuse("You are not signed in to this session. Reload the page.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(room, parsed.value) : parsed;
}
