import { respondWithFile } from "@/lib/exports/download";
import { PICTURE_FORMATS } from "@/lib/analysis/screen";
import { subjectRoute } from "../subject";

export const GET = subjectRoute(async ({ debrief, table }, request) => {
  const query = new URL(request.url).searchParams;
  const format = PICTURE_FORMATS.find((known) => known === query.get("format"));
  const picture = format && (await debrief.picture(table, query.get("chart") ?? "", format));
  return picture ? respondWithFile(picture) : null;
});
