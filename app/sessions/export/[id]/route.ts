import { managedSession } from "@/app/_auth/instructor";
import { EXTENSION } from "@/lib/archive/file";
import { respondWithArchive } from "@/lib/archive/respond";
import { exportSession } from "@/lib/archive/session-file";
import { fileName } from "@/lib/exports/download";
import { runtime } from "@/lib/server/runtime";
import type { RouteParams } from "@/app/_ui/page/params";

export async function GET(_: Request, { params }: RouteParams<"id">): Promise<Response> {
  const session = await managedSession((await params).id);
  if (!session) return new Response("Sign in as this session’s instructor first.", { status: 401 });
  const { id, title, code } = session.row;
  const file = await exportSession(runtime().db, id);
  return respondWithArchive(fileName([title, code], EXTENSION), file);
}
