// Seats' colours are all of one middle tone, so in grey it is the dashes that tell lines apart.

import type { Look } from "../description";
import { lenderOf } from "../looks";
import { round } from "./shape";

/** By their names in PowerPoint, and in widths of the line. */
const PATTERNS = {
  solid: [],
  sysDash: [3, 1],
  sysDot: [1, 1],
  lgDash: [8, 3],
  sysDashDot: [3, 1, 1, 1],
  sysDashDotDot: [3, 1, 1, 1, 1, 1],
} satisfies Record<string, number[]>;

export type Dash = keyof typeof PATTERNS;

const DASHES = Object.keys(PATTERNS) as Dash[];

/** A stressed line is the solid one, and trades dashes with the line that would have been. */
export function dashOf(look: Look, stressed?: Look): Dash {
  const own = (each: Look): Dash => DASHES[(lenderOf(each) - 1) % DASHES.length] ?? "solid";
  if (look === stressed) return "solid";
  return own(look) === "solid" && stressed !== undefined ? own(stressed) : own(look);
}

export function dashArray(dash: Dash, width: number): string | undefined {
  return PATTERNS[dash].map((length) => round(length * width)).join(" ") || undefined;
}
