// A route, because a server action takes only a megabyte and holds all of it before any check.

import { signedInInstructor } from "@/app/_auth/instructor";
import { LIMITS, tooLarge } from "@/lib/archive/limits";
import { refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

const refusal = (reason: string, status: number): Response =>
  Response.json(refuse(reason), { status });

export async function POST({ headers, body }: Request): Promise<Response> {
  const instructorId = await signedInInstructor();
  if (!instructorId) return refusal("You are not signed in. Reload the page.", 401);
  if (!body) return refusal("No file was sent.", 400);
  if (Number(headers.get("Content-Length")) > LIMITS.session.packed)
    return refusal(tooLarge("session", "packed"), 413);

  const { importSession, sessions } = runtime();
  const imported = await importSession(
    instructorId,
    body as ReadableStream & AsyncIterable<Uint8Array>,
  );
  if (!imported.ok) return refusal(imported.reason, 422);
  // A game that was in play goes on.
  await sessions.find(imported.value);
  return Response.json(imported);
}
