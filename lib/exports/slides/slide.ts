// One plain description of a slide, in pixels on a 16:9 page. Every format draws from it.

import type { Box } from "@/lib/charts/layout/shape";
import type { Item, Words } from "@/lib/charts/slides/items";
import type { Finding } from "@/lib/engine/report/finding";
import type { FramedChart } from "./chart-slide";
import type { SlideNotes } from "./notes";

export const PAGE = { width: 1280, height: 720, left: 40, right: 1240 };

export interface Slide {
  /** The title slide is dark, and the others light. */
  cover: boolean;
  title: Words;
  items: Item[];
  notes: SlideNotes;
  source?: SlideSource;
}

/** What a slide that changes while it is shown is made from. Students must never be sent it. */
export type SlideSource =
  | { kind: "guess" | "answer"; finding: Finding; caption: string }
  | ({ kind: "chart" } & FramedChart);

export interface DeckSlide extends Slide {
  /** It stays the same when the deck is made again, though tables have moved on. */
  id: string;
  /** Such as "Findings" or "Table 3". */
  section: string;
  /** Whether the default deck has it. */
  inDeck: boolean;
}

export interface Deck {
  title: string;
  slides: DeckSlide[];
}

export const across = (top: number, bottom: number): Box => ({
  left: PAGE.left,
  right: PAGE.right,
  top,
  bottom,
});
