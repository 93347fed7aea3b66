import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import { refuse, type Result } from "@/lib/engine/result";
import type { LiveSession } from "@/lib/sessions/live-session";
import { currentParticipant } from "./participant";

/** Guards a participant's server action. It identifies the caller and validates what they sent. */
export async function asParticipant<Sent, Value = null>(
  code: unknown,
  schema: ZodType<Sent>,
  sent: unknown,
  run: (
    session: LiveSession,
    personId: string,
    sent: Sent,
  ) => Result<Value> | Promise<Result<Value>>,
): Promise<Result<Value>> {
  const participant = await currentParticipant(code);
  if (!participant) return refuse("You are not in this session. Reload the page to join.");
  const parsed = parse(schema, sent);
  return parsed.ok ? run(participant.session, participant.person.id, parsed.value) : parsed;
}
