import { signedInInstructor } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { fileName, respondWithFile } from "@/lib/exports/download";
import { playableCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { GONE, SIGNED_OUT } from "../../refusals";

export async function GET(_: Request, { params }: RouteParams<"case">): Promise<Response> {
  const instructorId = await signedInInstructor();
  if (!instructorId) return new Response(SIGNED_OUT, { status: 401 });
  const scenario = await playableCase(runtime().db, instructorId, (await params).case);
  if (!scenario) return new Response(GONE, { status: 404 });
  return respondWithFile({
    name: fileName([scenario.title, "case"], "json"),
    type: "application/json",
    body: Buffer.from(`${JSON.stringify(scenario, null, 2)}\n`),
  });
}
