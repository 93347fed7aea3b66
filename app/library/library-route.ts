import { signedInInstructor } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { MOST_FILE_BYTES } from "@/lib/cases/limits";
import { refuse, type Result } from "@/lib/engine/result";
import { SIGNED_OUT, TOO_LARGE } from "./refusals";

/**
 * A POST for a signed-in instructor. A page's server actions wait for each other and cannot time
 * out, so saving a draft and a trial by bots are routes.
 */
export const libraryRoute =
  (run: (instructorId: string, request: Request, id: string) => Promise<Result<unknown>>) =>
  async (request: Request, { params }: RouteParams<never>): Promise<Response> => {
    const instructorId = await signedInInstructor();
    if (!instructorId) return Response.json(refuse(SIGNED_OUT), { status: 401 });
    // Node reads no more of a body than its stated length.
    if (!(Number(request.headers.get("Content-Length") ?? NaN) <= MOST_FILE_BYTES))
      return Response.json(refuse(TOO_LARGE), { status: 413 });
    const { scenario: id = "" }: { scenario?: string } = (await params) ?? {};
    return Response.json(await run(instructorId, request, id));
  };
