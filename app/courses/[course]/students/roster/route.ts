import { NOT_YOURS, ownCourse } from "@/app/_auth/course";
import { readRequest } from "@/app/_roster/read-request";
import type { RouteParams } from "@/app/_ui/page/params";

export async function POST(request: Request, { params }: RouteParams<"course">): Promise<Response> {
  if (!(await ownCourse((await params).course))) return Response.json(NOT_YOURS, { status: 401 });
  return readRequest(request);
}
