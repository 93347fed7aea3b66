import { ownSession, whileOwn } from "@/app/_auth/instructor";
import { consoleSource } from "@/lib/live/console/console-source";
import { respondLive } from "@/lib/live/respond";
import type { RouteParams } from "@/app/_ui/page/params";

export async function GET(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await ownSession((await params).id);
  if (!session) return new Response(null, { status: 401 });
  const query = new URL(request.url).searchParams;
  const source = consoleSource(session, {
    table: Number(query.get("table")),
    secretsFrom: Number(query.get("secrets")),
  });
  return whileOwn(session, respondLive(request, source));
}
