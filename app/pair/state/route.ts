import { deviceToken } from "@/app/_auth/device";
import { waitingNumber } from "@/lib/auth/pairing";
import { runtime } from "@/lib/server/runtime";

/** Whether this device's number is still to be typed. */
export async function GET(): Promise<Response> {
  const token = await deviceToken();
  const waiting = Boolean(token && (await waitingNumber(runtime().db, token)));
  return Response.json(waiting, { headers: { "Cache-Control": "no-store" } });
}
