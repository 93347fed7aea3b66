import { linkedParticipant } from "@/app/_auth/student";
import { saveDraft } from "@/app/_reflection/save-draft";
import type { RouteParams } from "@/app/_ui/page/params";

export async function POST(
  request: Request,
  { params }: RouteParams<"session">,
): Promise<Response> {
  const caller = await linkedParticipant((await params).session);
  return saveDraft(request, caller && { ...caller, proof: "link" });
}
