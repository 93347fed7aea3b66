import { ownSession, signedInSession } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { respondWithFile } from "@/lib/exports/download";
import { handoutsFor } from "@/lib/exports/handouts";
import { runtime } from "@/lib/server/runtime";

export async function GET(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  if (!session) return new Response("Sign in to this session first.", { status: 401 });
  // The list has students' addresses.
  if (!(await signedInSession(session.row.id)))
    return new Response("A paired device cannot download files.", { status: 403 });
  const game = new URL(request.url).searchParams.get("game");
  const file = await handoutsFor(runtime().documentWorker, session, game);
  return file
    ? respondWithFile(file)
    : new Response("The lesson has no such game.", { status: 404 });
}
