import type { Chart } from "@/lib/engine/chart";
import type { Download } from "../download";
import type { PictureFormat } from "../screen";
import { chartPng } from "./png";
import { chartSvg, type PictureContext } from "./svg";

export async function pictureFile(
  name: string,
  chart: Chart,
  context: PictureContext,
  format: PictureFormat,
): Promise<Download> {
  return format === "png"
    ? { name, type: "image/png", body: await chartPng(chart, context) }
    : { name, type: "image/svg+xml", body: Buffer.from(chartSvg(chart, context)) };
}
