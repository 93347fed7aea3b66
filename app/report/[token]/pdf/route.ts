import { respondWithFile } from "@/lib/exports/download";
import { reportPdf } from "@/lib/exports/report-files";
import { recipientWith } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import type { RouteParams } from "@/app/_ui/page/params";

export async function GET(_request: Request, { params }: RouteParams<"token">): Promise<Response> {
  const { db, sessions, documentWorker } = runtime();
  const recipient = await recipientWith(db, sessions, (await params).token);
  if (!recipient) return new Response("There is no report at this address.", { status: 404 });
  return respondWithFile(await reportPdf(documentWorker, recipient));
}
