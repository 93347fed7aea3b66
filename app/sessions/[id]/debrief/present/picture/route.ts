import { ownSession } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { runtime } from "@/lib/server/runtime";

/** The picture on a slide of the instructor's own. */
export async function GET(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  if (!session) return new Response("Sign in as this session’s instructor first.", { status: 401 });
  const id = new URL(request.url).searchParams.get("picture") ?? "";
  const where = { id, sessionId: session.row.id };
  const found = /^\w+$/.test(id) && (await runtime().db.slidePicture.findUnique({ where }));
  if (!found) return new Response("This session has no such picture.", { status: 404 });
  return new Response(Buffer.from(found.jpeg, "base64"), {
    headers: { "Content-Type": "image/jpeg", "Cache-Control": "private, max-age=86400" },
  });
}
