import { respondWithFile } from "@/lib/debrief/download";
import { reportPdf } from "@/lib/debrief/personal/files";
import { runtime } from "@/lib/runtime/current";
import { subjectRoute } from "../../../subject";
import { findReader } from "../find-reader";

export const GET = subjectRoute(async (subject, request) => {
  const reader = findReader(subject, new URL(request.url).searchParams.get("person"));
  return reader ? respondWithFile(await reportPdf(runtime().press, reader)) : null;
});
