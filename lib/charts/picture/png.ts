import { renderAsync, Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import type { Chart } from "../kinds";
import type { Shape } from "../layout/shape";
import { bundledFile, fontPaths } from "../fonts/font-files";
import { Fonts } from "../fonts/fonts";
import { outlined } from "./outlines";
import { chartSvg, type PictureContext } from "./svg";
import { toXml } from "./xml";

/** A page of 1280 by 720 comes out at 1920 by 1080. */
const ZOOM = 1.5;

const FONT_NOTICE =
  "Some letters show as boxes: install a font that has them, or download the SVG.";

export function renderOptions(zoom: number): ResvgRenderOptions {
  const fontFiles = ["400Regular", "600SemiBold", "700Bold"].map((weight) => bundledFile(weight));
  return {
    fitTo: { mode: "zoom", value: zoom },
    font: { fontFiles, defaultFontFamily: "Noto Sans", loadSystemFonts: false },
    logLevel: "off",
  };
}

/** The SVG that a PNG is made from. */
export function letteredSvg(chart: Chart, context: PictureContext, fonts: Fonts): string {
  const letter = (shape: Shape): Shape => outlined(shape, fonts);
  const svg = chartSvg(chart, context, letter);
  if (!fonts.lacksLetters) return svg;
  return chartSvg(chart, { ...context, caption: `${context.caption} · ${FONT_NOTICE}` }, letter);
}

export async function chartPng(chart: Chart, context: PictureContext): Promise<Buffer> {
  const fonts = new Fonts(await fontPaths());
  await fonts.prepare(JSON.stringify([chart, context]));
  const svg = letteredSvg(chart, context, fonts);
  return (await renderAsync(svg, renderOptions(ZOOM))).asPng();
}

/** It blocks, so it is for a worker. */
export function shapesPng(shapes: Shape[], width: number, height: number, fonts: Fonts): Buffer {
  const content = shapes.map((shape) => toXml(outlined(shape, fonts))).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Noto Sans">${content}</svg>`;
  return new Resvg(svg, renderOptions(2)).render().asPng();
}
