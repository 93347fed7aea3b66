import { currentParticipant } from "@/app/_auth/participant";
import { saveDraft } from "@/app/_reflection/save-draft";
import type { RouteParams } from "@/app/_ui/page/params";

export async function POST(request: Request, { params }: RouteParams<"code">): Promise<Response> {
  const caller = await currentParticipant((await params).code);
  return saveDraft(request, caller && { ...caller, proof: "seat" });
}
