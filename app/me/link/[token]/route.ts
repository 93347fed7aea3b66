import { signingIn } from "@/app/_auth/student";
import type { RouteParams } from "@/app/_ui/page/params";
import { studentsWithLinks } from "@/lib/courses/links/links";
import { runtime } from "@/lib/server/runtime";
import { readJoinCode } from "@/lib/sessions/joining/join-code";

/** It moves on at once, so that the secret is not left in the address bar for a neighbour to see. */
export async function GET(_: Request, { params }: RouteParams<"token">): Promise<Response> {
  const [student] = await studentsWithLinks(runtime().db, [readJoinCode((await params).token)]);
  const headers: [string, string][] = student
    ? [["Location", "/me"], ...(await signingIn(student))]
    : [["Location", "/me?wrong"]];
  return new Response(null, { status: 303, headers: [...headers, ["Cache-Control", "no-store"]] });
}
