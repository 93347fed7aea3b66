import { ownSession } from "@/app/_auth/instructor";
import { NOT_SIGNED_IN } from "@/app/_auth/session-action";
import { readRequest } from "@/app/_roster/read-request";
import type { RouteParams } from "@/app/_ui/page/params";

export async function POST(request: Request, { params }: RouteParams<"id">): Promise<Response> {
  if (!(await ownSession((await params).id))) return Response.json(NOT_SIGNED_IN, { status: 401 });
  return readRequest(request);
}
