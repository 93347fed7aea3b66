import { renderAsync, Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import type { Chart } from "@/lib/engine/chart";
import { chartSvg, type PictureContext } from "./svg";

/** A page of 1280 by 720 comes out at 1920 by 1080. */
const ZOOM = 1.5;

/** Anything but Latin, Greek, Cyrillic and common punctuation, which the bundled font has. */
const BEYOND_BUNDLED_FONT = /[^\0-\u052f\u1e00-\u2064\u20a0-\u20bf\u2212]/;

function bundledFonts(): string[] {
  // Asked for at run time, so that the bundler does not take a font for a module.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return ["400Regular", "600SemiBold", "700Bold"].map((weight) =>
    resolve(`@expo-google-fonts/noto-sans/${weight}/NotoSans_${weight}.ttf`),
  );
}

/** Reading the computer's own fonts is slow, so only a chart that needs them waits for it. */
export function fontsFor(svg: string): NonNullable<ResvgRenderOptions["font"]> {
  return {
    fontFiles: bundledFonts(),
    defaultFontFamily: "Noto Sans",
    loadSystemFonts: BEYOND_BUNDLED_FONT.test(svg),
  };
}

export async function chartPng(chart: Chart, context: PictureContext): Promise<Buffer> {
  const svg = chartSvg(chart, context);
  const fitTo = { mode: "zoom", value: ZOOM } as const;
  const image = await renderAsync(svg, { fitTo, font: fontsFor(svg), logLevel: "off" });
  return image.asPng();
}

/** It blocks, so it is for a worker. */
export function svgPng(svg: string): Buffer {
  const fitTo = { mode: "zoom", value: 2 } as const;
  return new Resvg(svg, { fitTo, font: fontsFor(svg), logLevel: "off" }).render().asPng();
}
