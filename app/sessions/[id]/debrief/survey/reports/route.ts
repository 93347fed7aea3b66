import { respondWithFile } from "@/lib/exports/download";
import { REPORT_COUNT_HEADER } from "@/lib/exports/formats";
import { namedReports, reportsZip } from "@/lib/exports/report-files";
import { Recipient } from "@/lib/analysis/personal/recipient";
import { runtime } from "@/lib/server/runtime";
import { debriefFileName } from "@/lib/exports/debrief-files";
import { subjectRoute } from "../../subject";

export const GET = subjectRoute(async ({ debrief }) => {
  const files = await namedReports(
    Recipient.allIn(runtime().db, debrief.session, debrief.activity),
  );
  if (files.length === 0) return null;
  const response = respondWithFile({
    name: debriefFileName(debrief, null, ["reports"], "zip"),
    type: "application/zip",
    body: reportsZip(runtime().documentWorker, files),
  });
  response.headers.set(REPORT_COUNT_HEADER, `${files.length}`);
  return response;
});
