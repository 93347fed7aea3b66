import type { Seat } from "@/lib/engine/seat";
import type { Box, ChartTheme, Drawing, Shape } from "./layout/shape";

/** All that a kind of chart must or may say of itself. Browsers load it, as does the server. */
export interface ChartKind<Description> {
  /** From the top left corner. `height` is what there is room for; a chart may take more or less. */
  draw(chart: Description, theme: ChartTheme, width: number, height: number): Drawing;
  isBlank?(chart: Description): boolean;
  /** The seats that its focus can move to. */
  seats?(chart: Description): Seat[];
  key?(chart: Description, theme: ChartTheme): KeyEntry[];
  /** Its numbers in sentences, for a speaker's notes and a screen reader. */
  readings?(chart: Description, theme: ChartTheme): string[];
  /** How much to enlarge its type in a file or on a slide. */
  zoom?(chart: Description): number;
  /** The height that it is offered on screen, in ems. */
  screenHeight?: number;
}

/** A swatch is drawn about the origin, within `SWATCH` ems. */
export interface KeyEntry {
  swatch: Shape[];
  label: string;
}

export const NOTHING_YET = "Nothing to draw yet. This chart fills in as the game is played.";

export const SWATCH = { width: 1.9, height: 1.2 };

export function swatchBox({ em }: ChartTheme): Box {
  const [x, y] = [(em * SWATCH.width) / 2, (em * SWATCH.height) / 2];
  return { left: -x, right: x, top: -y, bottom: y };
}
