import type { Seat } from "@/lib/engine/seat";
import type { Box, ChartTheme } from "../layout/shape";
import type { Part } from "./chart-xml";
import type { Item } from "./items";
import type { KeyColour } from "./key-row";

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
  /** For the slides that show every table side by side. */
  thumbnails?(
    all: TableChart<Description>[],
    first: TableChart<Description>,
  ): ThumbnailView<Description>[];
}

/** A table's first chart, with a theme that knows the table's names. */
export type TableChart<Description> = {
  number: number;
  winners: Seat[];
  theme: ChartTheme;
  chart: Description;
};

/** One slide's worth of what the tables' charts hold. */
export interface ThumbnailView<Description> {
  title: string;
  summary: string;
  key: KeyColour[];
  heading(table: TableChart<Description>): string;
  draw(table: TableChart<Description>, box: Box): Item[];
}
