import { respondWithFile } from "@/lib/debrief/download";
import { reportPdf } from "@/lib/debrief/personal/files";
import { runtime } from "@/lib/runtime/current";
import { subjectRoute } from "../../../subject";
import { findRecipient } from "../find-recipient";

export const GET = subjectRoute(async (subject, request) => {
  const recipient = findRecipient(subject, new URL(request.url).searchParams.get("person"));
  return recipient ? respondWithFile(await reportPdf(runtime().press, recipient)) : null;
});
