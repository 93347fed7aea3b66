import { respondWithFile } from "@/lib/debrief/download";
import { reportPdf } from "@/lib/debrief/personal/files";
import { readerWith } from "@/lib/debrief/personal/reader";
import { runtime } from "@/lib/runtime/current";

interface Context {
  params: Promise<{ token: string }>;
}

export async function GET(_request: Request, { params }: Context): Promise<Response> {
  const { db, rooms, press } = runtime();
  const reader = await readerWith(db, rooms, (await params).token);
  if (!reader) return new Response("There is no report at this address.", { status: 404 });
  return respondWithFile(await reportPdf(press, reader));
}
