import { respondWithFile } from "@/lib/exports/download";
import { PICTURE_FORMATS } from "@/lib/analysis/screen";
import { debriefPicture } from "@/lib/exports/debrief-files";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(async ({ debrief, table }, request) => {
  const query = new URL(request.url).searchParams;
  const format = PICTURE_FORMATS.find((known) => known === query.get("format"));
  const picture =
    format && (await debriefPicture(debrief, table, query.get("chart") ?? "", format));
  return picture ? respondWithFile(picture) : null;
});
