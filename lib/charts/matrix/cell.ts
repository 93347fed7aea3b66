import { clamp } from "es-toolkit";
import type { Tone } from "../description";
import { rect, type Box, type ChartTheme, type Shape } from "../layout/shape";
import type { MatrixCell } from "./chart";

type Shade = Pick<MatrixCell, "tone" | "weight">;

/** In each pair of tones one has a border, so that the two differ in grey as well. */
const BORDERED: Tone[] = ["first", "bad", "third"];

/** Opacities, from 0 to 1. A cell is never so dark that ink cannot be read on it. */
export function cellStyle({ tone, weight }: Shade): { fill: number; border: number } {
  const between = (least: number, most: number): number =>
    least + (most - least) * clamp(weight, 0, 1);
  return {
    fill: between(0.08, tone === "neutral" ? 0.25 : 0.45),
    border: BORDERED.includes(tone) ? between(0.2, 1) : 0,
  };
}

export function cellFace(theme: ChartTheme, shade: Shade, box: Box): Shape {
  const { fill, border } = cellStyle(shade);
  const colour = theme.colour(shade.tone);
  const outline = { stroke: colour, strokeOpacity: border, strokeWidth: 2 };
  return rect(box, { rx: 3, fill: colour, fillOpacity: fill, ...outline });
}
