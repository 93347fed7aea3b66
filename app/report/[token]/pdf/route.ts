import { respondWithFile } from "@/lib/debrief/download";
import { reportPdf } from "@/lib/debrief/personal/files";
import { recipientWith } from "@/lib/debrief/personal/recipient";
import { runtime } from "@/lib/runtime/current";

interface Context {
  params: Promise<{ token: string }>;
}

export async function GET(_request: Request, { params }: Context): Promise<Response> {
  const { db, rooms, press } = runtime();
  const recipient = await recipientWith(db, rooms, (await params).token);
  if (!recipient) return new Response("There is no report at this address.", { status: 404 });
  return respondWithFile(await reportPdf(press, recipient));
}
