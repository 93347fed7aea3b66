import { askersAddress, sessionWithCode } from "@/app/_auth/participant";
import { runtime } from "@/lib/server/runtime";
import { LONGEST_NAME } from "@/lib/sessions/limits";
import { choicesFor } from "@/lib/sessions/roster/choices";
import type { RouteParams } from "@/app/_ui/page/params";

/** A route, since a tab's actions wait for each other and a search must not hold up Join. */
export async function GET(request: Request, { params }: RouteParams<"code">): Promise<Response> {
  const session = await sessionWithCode((await params).code);
  if (!session) return new Response(null, { status: 404 });
  const typed = new URL(request.url).searchParams.get("typed") ?? "";
  const choices = choicesFor(session, typed.slice(0, LONGEST_NAME));
  await runtime().guessLimiters.names.after(await askersAddress(), choices.length > 0);
  return Response.json(choices, { headers: { "Cache-Control": "no-store" } });
}
