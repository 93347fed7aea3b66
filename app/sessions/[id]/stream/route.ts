import { ownSession, whileOwn } from "@/app/_auth/instructor";
import { consoleSource } from "@/lib/live/console/console-source";
import { respondLive } from "@/lib/live/respond";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const session = await ownSession((await params).id);
  if (!session) return new Response(null, { status: 401 });
  const query = new URL(request.url).searchParams;
  const source = consoleSource(session, {
    table: Number(query.get("table")),
    secretsFrom: Number(query.get("secrets")),
  });
  return whileOwn(session, respondLive(request, source));
}
