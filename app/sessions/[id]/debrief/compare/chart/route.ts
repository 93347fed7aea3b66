import { compareActivities } from "@/lib/analysis/compare/comparison";
import { fileName, respondWithFile } from "@/lib/exports/download";
import { namingOf } from "@/lib/sessions/privacy/naming";
import { pictureFile } from "@/lib/exports/picture-file";
import { PICTURE_FORMATS } from "@/lib/analysis/screen";
import { subjectRoute } from "../../subject";
import { findRival } from "../rival";

export const GET = subjectRoute(async ({ debrief }, request) => {
  const query = new URL(request.url).searchParams;
  const format = PICTURE_FORMATS.find((known) => known === query.get("format"));
  const rival = await findRival(debrief, query.get("with"));
  if (!format || (query.has("with") && !rival)) return null;

  const { charts, sides, caption, simulated } = compareActivities(
    debrief,
    rival,
    namingOf(debrief.session.row),
  );
  const chart = charts.find(({ id }) => id === query.get("chart"));
  if (!chart) return null;
  const labels = sides.slice(0, 2).map(({ label }) => label);
  const name = fileName([chart.id, ...labels, ...(simulated ? ["simulated"] : [])], format);
  return respondWithFile(await pictureFile(name, chart, { names: [], caption }, format));
});
