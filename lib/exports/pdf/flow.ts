// A document of A4 pages, down which its parts follow one another.

import {
  group,
  LINE_HEIGHT,
  space,
  stack,
  textLines,
  type Attributes,
  type Drawing,
} from "@/lib/charts/layout/shape";
import { BOLD_WIDTH, wrapWhole } from "@/lib/charts/layout/text";
import { printTheme } from "@/lib/charts/looks";
import { COLOURS } from "@/lib/charts/slides/items";
import { Pdf } from "./document";

const PAGE = { width: 794, height: 1123, margin: 56 };
export const WIDTH = PAGE.width - 2 * PAGE.margin;
export const THEME = { ...printTheme([]), em: 13 };
export const SOFT = { fill: THEME.softInk };
export const BOLD = { fontWeight: 700 };

export function paragraph(
  words: string,
  style: Attributes = {},
  left = 0,
  width = WIDTH - left,
): Drawing {
  const size = Number(style.fontSize ?? THEME.em);
  const lines = wrapWhole(words, size, width / (style.fontWeight ? BOLD_WIDTH : 1));
  const height = lines.length * size * LINE_HEIGHT + size * 0.45;
  return { shapes: textLines(THEME, left, height / 2, lines, style), height };
}

export function beside(...drawings: Drawing[]): Drawing {
  const height = Math.max(...drawings.map((each) => each.height));
  return { shapes: drawings.flatMap(({ shapes }) => shapes), height };
}

/** A page never ends between a heading and the first thing under it. */
export function section(title: string, [first = space(0), ...rest]: Drawing[]): Drawing[] {
  const heading = paragraph(title, { fontSize: 17, fill: COLOURS.accent, ...BOLD });
  return [stack([space(16), heading, first]), ...rest];
}

/** A page never ends within a part. */
export function flowPdf(title: string, fonts: string[], parts: Drawing[]): Promise<Uint8Array> {
  const pdf = new Pdf(title, fonts);
  let top = Infinity;
  for (const { shapes, height } of parts) {
    if (top + height > PAGE.height - PAGE.margin) {
      pdf.addPage(PAGE);
      top = PAGE.margin - 12;
    }
    pdf.draw([group(PAGE.margin, top, shapes)]);
    top += height;
  }
  return pdf.finish();
}
