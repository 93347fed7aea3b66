import { ownRoom } from "@/app/_auth/instructor";
import { projectorSource } from "@/lib/live/projector-source";
import { respondLive } from "@/lib/live/respond";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const room = await ownRoom((await params).id);
  return room ? respondLive(request, projectorSource(room)) : new Response(null, { status: 401 });
}
