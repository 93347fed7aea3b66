import { signedInSession } from "@/app/_auth/instructor";
import { pairedDevices, type PairedDevice } from "@/lib/auth/pairing";
import { runtime } from "@/lib/server/runtime";
import { joinAddressOf } from "@/lib/sessions/joining/join-address";
import type { RouteParams } from "@/app/_ui/page/params";

export interface Devices {
  /** What a second device opens. */
  address: string;
  paired: PairedDevice[];
}

export async function GET(_request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await signedInSession((await params).id);
  if (!session) return new Response(null, { status: 401 });
  const { db, network } = runtime();
  const devices: Devices = {
    address: `${joinAddressOf(session, network()).url}/pair`,
    paired: await pairedDevices(db, session.row.id),
  };
  return Response.json(devices, { headers: { "Cache-Control": "no-store" } });
}
