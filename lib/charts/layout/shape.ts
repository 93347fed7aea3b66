// What a layout produces: SVG elements as plain data, for React or a file to write out.

import type { Cue, Look } from "../description";
import { lenderOf, seatLook } from "../looks";
import { shorten, textWidth, wrap } from "./text";
import { phraseParts, phraseToText, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";

/** Attributes have React's names, such as `strokeWidth`. */
export type Attributes = Record<string, string | number | undefined>;

export interface Shape {
  tag: "g" | "path" | "rect" | "line" | "text" | "image";
  attributes: Attributes;
  content?: string | Shape[];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** All that differs between a chart on screen and in a file. */
export interface ChartTheme {
  /** The size of a label. Every other measure is a multiple of it. */
  em: number;
  ink: string;
  softInk: string;
  rule: string;
  ground: string;
  colour(look: Look): string;
  nameOf(seat: Seat): string;
}

export const LINE_HEIGHT = 1.25;

export function group(x: number, y: number, content: Shape[]): Shape {
  return { tag: "g", attributes: { transform: `translate(${round(x)} ${round(y)})` }, content };
}

export interface Drawing {
  shapes: Shape[];
  height: number;
  spots?: Spot[];
  handles?: Handle[];
}

/** On screen, a seat's name and its line. A click on either moves the focus there. */
export type Handle = { seat: Seat; box: Box; path: string };

/** On screen, a clear patch that tells the value of the mark under it, and may open the replay. */
export type Spot = { box: Box; label: string; cue?: Cue };

export const space = (height: number): Drawing => ({ shapes: [], height });

export function stack(drawings: Drawing[]): Drawing {
  let height = 0;
  const shapes = drawings.map((drawing) => {
    height += drawing.height;
    return group(0, height - drawing.height, drawing.shapes);
  });
  return { shapes, height };
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** How much of a text's width lies to the left of its `x`. */
export function anchorShare(textAnchor: Attributes[string]): number {
  return textAnchor === "end" ? 1 : textAnchor === "middle" ? 0.5 : 0;
}

/** One line of text, whose middle is at `y`. */
export function text(
  theme: ChartTheme,
  x: number,
  y: number,
  content: string,
  style?: Attributes,
): Shape {
  const fontSize = Number(style?.fontSize ?? theme.em);
  const attributes = { x, y: y + fontSize * 0.35, fontSize, fill: theme.ink, ...style };
  return { tag: "text", attributes, content };
}

/** Several lines of text, whose middle is at `y`. */
export function textLines(
  theme: ChartTheme,
  x: number,
  y: number,
  lines: string[],
  style?: Attributes,
): Shape[] {
  const leading = Number(style?.fontSize ?? theme.em) * LINE_HEIGHT;
  return lines.map((line, i) =>
    text(theme, x, y + (i - (lines.length - 1) / 2) * leading, line, style),
  );
}

export function rect({ left, top, right, bottom }: Box, style: Attributes): Shape {
  const attributes = { x: left, y: top, width: right - left, height: bottom - top, ...style };
  return { tag: "rect", attributes };
}

export function line({ left, top, right, bottom }: Box, style: Attributes): Shape {
  return { tag: "line", attributes: { x1: left, y1: top, x2: right, y2: bottom, ...style } };
}

export function marker(
  theme: ChartTheme,
  x: number,
  y: number,
  look: Look,
  style?: Attributes,
): Shape {
  const attributes = {
    d: seatLook(lenderOf(look)).marker,
    transform: `translate(${round(x)} ${round(y)}) scale(${round(theme.em / 13)})`,
    fill: theme.colour(look),
    stroke: theme.ground,
    strokeWidth: 2,
    strokeLinejoin: "round",
    paintOrder: "stroke",
    ...style,
  };
  return { tag: "path", attributes };
}

/** Hollow, so that it shows on a bar and off it. */
export function dot(
  theme: ChartTheme,
  x: number,
  y: number,
  r = theme.em / 4,
  fill = theme.ground,
): Shape {
  const half = (way: number): string => `a${round(r)} ${round(r)} 0 1 0 ${round(r) * 2 * way} 0`;
  const d = `M${round(x - r)} ${round(y)}${half(1)}${half(-1)}Z`;
  return { tag: "path", attributes: { d, fill, stroke: theme.ink, strokeWidth: theme.em / 13 } };
}

/** The seat that a label is about: the one that it opens with, if it names no other. */
export function seatIn(phrase: Phrase): Seat | null {
  const [first, ...rest] = phraseParts(phrase);
  const alone = rest.every((part) => typeof part === "string");
  return alone && typeof first === "object" && "seat" in first ? first.seat : null;
}

export function renderPhrase(theme: ChartTheme, phrase: Phrase): string {
  return phraseToText(phrase, theme.nameOf);
}

/** Shortens the name in a label before the rest of it, as in "Maximil…, auditor". */
export function renderPhraseWithin(theme: ChartTheme, phrase: Phrase, width: number): string {
  const unnamed = phraseToText(phrase, () => "");
  const room = width - textWidth(unnamed, theme.em);
  return phraseToText(phrase, (seat) =>
    shorten(theme.nameOf(seat), theme.em, Math.max(theme.em * 4, room)),
  );
}

const MARKER_ROOM = 1.3;

/** The room that `rowLabel` needs to show each of these on one line. */
export function rowLabelWidth(theme: ChartTheme, phrases: readonly Phrase[]): number {
  const widthOf = (phrase: Phrase): number =>
    textWidth(renderPhrase(theme, phrase), theme.em) +
    (seatIn(phrase) ? theme.em * MARKER_ROOM : 0);
  return phrases.reduce((most, phrase) => Math.max(most, widthOf(phrase)), 0);
}

/** A label set against the right of its box, with a seat's marker between it and its row. */
export function rowLabel(theme: ChartTheme, phrase: Phrase, box: Box): Shape[] {
  const seat = seatIn(phrase);
  const right = box.right - (seat ? theme.em * MARKER_ROOM : 0);
  const y = (box.top + box.bottom) / 2;
  const maxLines = Math.max(1, Math.floor((box.bottom - box.top) / (theme.em * LINE_HEIGHT)));
  const width = right - box.left;
  // A wrapped line is seldom full.
  const words = renderPhraseWithin(theme, phrase, width * (1 + (maxLines - 1) * 0.75));
  const lines = wrap(words, theme.em, width, maxLines);
  return [
    ...textLines(theme, right, y, lines, { textAnchor: "end" }),
    ...(seat ? [marker(theme, box.right - theme.em * 0.45, y, seat)] : []),
  ];
}
