import { ownSession } from "@/app/_auth/instructor";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import type { RouteParams } from "@/app/_ui/page/params";

/** Polled, since nothing announces a change of network, and a browser has few streams to spare. */
export async function GET(_request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  return session
    ? Response.json(joinAddressOf(session, runtime().network()), {
        headers: { "Cache-Control": "no-store" },
      })
    : new Response(null, { status: 401 });
}
