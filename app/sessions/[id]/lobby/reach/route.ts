import { ownRoom } from "@/app/_auth/instructor";
import { runtime } from "@/lib/server/runtime";
import { reachOf } from "@/lib/sessions/joining/join-address";

/** Polled, since nothing announces a change of network, and a browser has few streams to spare. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const room = await ownRoom((await params).id);
  return room
    ? Response.json(reachOf(room, runtime().network()), {
        headers: { "Cache-Control": "no-store" },
      })
    : new Response(null, { status: 401 });
}
