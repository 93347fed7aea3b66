// One plain description of a slide, in pixels on a 16:9 page. Every format draws from it.

import type { Chart } from "@/lib/engine/report/chart";
import { LINE_HEIGHT, type Box, type ChartTheme } from "@/lib/charts/layout/shape";
import { wrap } from "@/lib/charts/layout/text";
import type { PanelLayout } from "@/lib/charts/layout/timeline";

export const PAGE = { width: 1280, height: 720, left: 40, right: 1240 };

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

/** One panel of a timeline, laid out from the top left corner of its box. */
export interface Lines {
  kind: "lines";
  box: Box;
  theme: ChartTheme;
  layout: PanelLayout;
  chart: Extract<Chart, { kind: "timeline" }>;
  /** A thumbnail has no heading and no names. */
  labelled: boolean;
}

/** Any other chart, which each format fits to the box in its own way. */
export interface Figure {
  kind: "figure";
  box: Box;
  theme: ChartTheme;
  chart: Chart;
}

export type Item = Words | Block | Grid | Lines | Figure;

export interface Slide {
  /** The title slide is dark, and the others light. */
  cover: boolean;
  title: Words;
  items: Item[];
  /** For the speaker, a paragraph each. */
  notes: string[];
}

export interface DeckSlide extends Slide {
  /** It stays the same when the deck is made again, though tables have moved on. */
  id: string;
  /** Such as "Findings" or "Table 3". */
  section: string;
}

export interface Deck {
  title: string;
  slides: DeckSlide[];
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const across = (top: number, bottom: number): Box => ({
  left: PAGE.left,
  right: PAGE.right,
  top,
  bottom,
});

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
