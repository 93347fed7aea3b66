import { z } from "zod";
import { ownSession } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import type { RouteParams } from "@/app/_ui/page/params";
import { accept, refuse, type Result } from "@/lib/engine/result";
import type { Length } from "@/lib/engine/optional/slot";
import { lengthsOf } from "@/lib/scenarios/lengths";
import { runtime } from "@/lib/server/runtime";
import type { LiveSession } from "@/lib/sessions/live-session";

const askedSchema = z.object({
  game: z.string(),
  seats: z.int(),
  options: z.record(z.string(), z.unknown()),
});

/** A route, since a server action would hold up the page's others while bots play. */
export async function GET(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  if (!session) return Response.json(refuse("You are signed out."), { status: 401 });
  return Response.json(await answer(session, request), {
    headers: { "Cache-Control": "no-store" },
  });
}

async function answer(session: LiveSession, { url, signal }: Request): Promise<Result<Length[]>> {
  const json: unknown = await new Response(new URL(url).searchParams.get("for"))
    .json()
    .catch(() => null);
  const asked = parse(askedSchema, json);
  if (!asked.ok) return asked;
  const found = await session.scenario(asked.value.game);
  if (!found) return refuse("There is no such game.");
  const { min, max } = found.game.about.seats;
  if (asked.value.seats < min || asked.value.seats > max)
    return refuse(`A table has ${min} to ${max} seats.`);
  try {
    return accept(await lengthsOf(runtime().trialWorker, found, asked.value, signal));
  } catch (error) {
    if (signal.aborted) return refuse("The simulation was stopped.");
    throw error;
  }
}
