import { LINE_HEIGHT, type Box, type ChartTheme, type Drawing } from "../layout/shape";
import { wrap } from "../layout/text";
import type { Part } from "./chart-xml";

export const CELL_PADDING = 10;

export const COLOURS = {
  ink: "#23201b",
  soft: "#5a544a",
  accent: "#14594f",
  onAccent: "#ffffff",
  call: "#ffe59a",
  paper: "#f6f1e7",
  white: "#ffffff",
};

export interface TextStyle {
  size: number;
  colour?: string;
  bold?: boolean;
  align?: "left" | "center" | "right";
}

/** Text that is known to fit its box, in whose middle it stands. */
export interface Words extends TextStyle {
  kind: "words";
  box: Box;
  lines: string[];
}

export interface Block {
  kind: "block";
  box: Box;
  colour: string;
}

export interface GridCell extends TextStyle {
  lines: string[];
  fill: string;
}

export interface Grid {
  kind: "grid";
  left: number;
  top: number;
  widths: number[];
  heights: number[];
  rows: GridCell[][];
}

/** A chart or a part of one, drawn from the top left corner of its box. */
export interface Figure {
  kind: "figure";
  box: Box;
  alt: string;
  draw(): Drawing;
  /** What PowerPoint gets in place of a picture, so that it can be edited there. */
  powerpoint?(): Part[] | undefined;
}

export type Item = Words | Block | Grid | Figure;

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;

/**
 * Uses the style's size, or the largest smaller size that shows all of the text. Below `least` the
 * text is cut short.
 */
export function words(text: string, box: Box, style: TextStyle, least = style.size * 0.7): Words {
  const whole = text.normalize().split(/\s+/).filter(Boolean).join(" ");
  // Widths are estimated for regular type.
  const room = widthOf(box) / (style.bold ? 1.05 : 1);
  for (let { size } = style; ; size--) {
    const lines = wrap(whole, size, room, Math.floor(heightOf(box) / (size * LINE_HEIGHT)));
    if (lines.join(" ") === whole || size <= least) {
      return { kind: "words", box, lines, ...style, size };
    }
  }
}

/** The opaque colour that `colour` makes on white. */
export function tint(colour: string, opacity: number): string {
  return colour.replace(/[\da-f]{2}/gi, (channel) =>
    Math.round(255 - (255 - parseInt(channel, 16)) * opacity)
      .toString(16)
      .padStart(2, "0"),
  );
}

const SMALLEST_LABEL = 4;

/** Calls `make` with the largest type size, up to the theme's own, whose result fits the height. */
export function fitted<Made extends { height: number }>(
  theme: ChartTheme,
  room: number,
  make: (theme: ChartTheme) => Made,
): Made {
  for (let { em } = theme; ; em--) {
    const made = make({ ...theme, em });
    if (made.height <= room + 0.5 || em <= SMALLEST_LABEL) return made;
  }
}
