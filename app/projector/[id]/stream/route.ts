import { ownSession, whileOwn } from "@/app/_auth/instructor";
import { respondLive } from "@/lib/live/respond";
import { projectionSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";
import type { RouteParams } from "@/app/_ui/page/params";

export async function GET(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  return session
    ? whileOwn(session, respondLive(request, projectionSource(session, runtime())))
    : new Response(null, { status: 401 });
}
