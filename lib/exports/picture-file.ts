import type { Chart } from "@/lib/charts/kinds";
import type { Download } from "./download";
import type { PictureFormat } from "@/lib/analysis/screen";
import { chartSvg, type PictureContext } from "@/lib/charts/picture/svg";

/** A PNG's libraries load with the first one, and not with the debrief's page. */
export async function pictureFile(
  name: string,
  chart: Chart,
  context: PictureContext,
  format: PictureFormat,
): Promise<Download> {
  if (format !== "png")
    return { name, type: "image/svg+xml", body: Buffer.from(chartSvg(chart, context)) };
  const { chartPng } = await import("@/lib/charts/picture/png");
  return { name, type: "image/png", body: await chartPng(chart, context) };
}
