import { ownSession, whileOwn } from "@/app/_auth/instructor";
import { respondLive } from "@/lib/live/respond";
import { projectionSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const session = await ownSession((await params).id);
  return session
    ? whileOwn(session, respondLive(request, projectionSource(session, runtime())))
    : new Response(null, { status: 401 });
}
