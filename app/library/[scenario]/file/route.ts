import { signedInInstructor } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { fileName, respondWithFile } from "@/lib/exports/download";
import { titleOf } from "@/lib/games/registry";
import { authoringOf, findComplete } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { GONE, SIGNED_OUT } from "../../refusals";

export async function GET(_: Request, { params }: RouteParams<"scenario">): Promise<Response> {
  const instructorId = await signedInInstructor();
  if (!instructorId) return new Response(SIGNED_OUT, { status: 401 });
  const found = await findComplete(runtime().db, instructorId, (await params).scenario);
  if (!found) return new Response(GONE, { status: 404 });
  const authoring = authoringOf(found.game);
  return respondWithFile({
    name: fileName([titleOf(found), authoring.noun], "json"),
    type: "application/json",
    body: Buffer.from(`${JSON.stringify(authoring.toFile(found.scenario), null, 2)}\n`),
  });
}
