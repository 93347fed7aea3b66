import type { Box, ChartTheme } from "../layout/shape";
import type { Part } from "./chart-xml";
import type { Item } from "./items";

/** What a kind of chart may do differently on slides. Only the server loads these. */
export interface SlideOptions<Description> {
  /** The chart less what cannot be read from the back of a room. */
  plain?(chart: Description): Description;
  /** Lays the chart out in place of its drawing and its key. */
  items?(chart: Description, theme: ChartTheme, box: Box): Item[];
  /** The share of the width that its drawing leaves free for a key, at the top right. */
  keyCorner?: number;
  /** Charts, tables and text that can be edited in PowerPoint, in place of a picture. */
  powerpoint?(chart: Description, theme: ChartTheme, box: Box): Part[];
}
