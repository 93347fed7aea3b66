import { respondWithFile } from "@/lib/exports/download";
import { reportPdf } from "@/lib/exports/report-files";
import { runtime } from "@/lib/server/runtime";
import { subjectRoute } from "../../../subject";
import { findRecipient } from "../find-recipient";

export const GET = subjectRoute(async (subject, request) => {
  const recipient = findRecipient(subject, new URL(request.url).searchParams.get("person"));
  return recipient ? respondWithFile(await reportPdf(runtime().documentWorker, recipient)) : null;
});
