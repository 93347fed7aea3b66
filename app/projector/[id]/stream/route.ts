import { ownRoom, whileOwn } from "@/app/_auth/instructor";
import { respondLive } from "@/lib/live/respond";
import { projectionSource } from "@/lib/live/slides-source";
import { runtime } from "@/lib/server/runtime";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const room = await ownRoom((await params).id);
  return room
    ? whileOwn(room, respondLive(request, projectionSource(room, runtime())))
    : new Response(null, { status: 401 });
}
