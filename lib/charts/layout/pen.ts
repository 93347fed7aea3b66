// How each line of a chart is drawn: those in focus strongly, and the rest quietly.

import type { Seat } from "@/lib/engine/seat";
import type { Look } from "../description";
import { round, type ChartTheme, type Shape } from "./shape";

/** By their names in PowerPoint, and in widths of the line. */
const PATTERNS = { solid: [], sysDash: [3, 1], sysDot: [1, 1] } satisfies Record<string, number[]>;

export type Dash = keyof typeof PATTERNS;

/** Colours are all of one middle tone, so in grey it is the dashes that tell strong lines apart. */
const DASHES = Object.keys(PATTERNS) as Dash[];

export interface Pen {
  /** Lines are `even` when there are too many in focus for any to stand out. */
  weight: "strong" | "even" | "quiet";
  colour: string;
  width: number;
  opacity: number;
  dash: Dash;
}

/** Widths are in ems. */
const WEIGHTS = {
  strong: { width: 0.27, opacity: 1 },
  even: { width: 0.14, opacity: 1 },
  quiet: { width: 0.1, opacity: 0.45 },
};

/** Those of the lines that are drawn strongly, the solid one first. With no focus, all are in it. */
export function strongAmong(looks: Look[], focus: Seat[] = []): Look[] {
  const wanted = focus.length > 0 ? focus : looks;
  return wanted.length > DASHES.length ? [] : wanted;
}

export function penFor(theme: ChartTheme, look: Look, strong: Look[]): Pen {
  const weight = strong.length === 0 ? "even" : strong.includes(look) ? "strong" : "quiet";
  const { width, opacity } = WEIGHTS[weight];
  const dash = DASHES[strong.indexOf(look)] ?? "solid";
  // A neutral line is only there to compare with.
  const scale = theme.em * (look === "neutral" ? 0.7 : 1);
  return { weight, colour: theme.colour(look), width: scale * width, opacity, dash };
}

/** Strong lines come last, and dashed ones after the solid one, which shows between their dashes. */
export function inDrawingOrder<Line extends { pen: Pen }>(lines: Line[]): Line[] {
  const layer = ({ pen }: Line): number =>
    pen.weight === "strong" ? DASHES.indexOf(pen.dash) : -1;
  return lines.toSorted((a, b) => layer(a) - layer(b));
}

type Stroked = Record<"stroke" | "strokeDasharray", string | undefined> &
  Record<"strokeWidth" | "strokeOpacity", number> & { strokeLinejoin: "round" };

export const strokeOf = ({ colour, width, opacity, dash }: Pen): Stroked => ({
  stroke: colour,
  strokeWidth: width,
  strokeOpacity: opacity,
  strokeDasharray: PATTERNS[dash].map((length) => round(length * width)).join(" ") || undefined,
  strokeLinejoin: "round",
});

export const penned = (d: string, pen: Pen): Shape => ({
  tag: "path",
  attributes: { d, fill: "none", ...strokeOf(pen) },
});
