// The deck for a browser: each slide as the markup inside an SVG.

import type { Game } from "@/lib/engine/game";
import type { ExportData } from "../export-data";
import { toXml } from "@/lib/charts/picture/xml";
import { describeDeck, extraSlides } from "./deck";
import { pageOf, shapesOf } from "./shapes";
import type { DeckSlide } from "./slide";

export interface PaintedSlide extends Pick<DeckSlide, "id" | "section" | "notes"> {
  title: string;
  /** Whether the PDF and the PowerPoint deck have it. It is then shown unless it is left out. */
  inDeck: boolean;
  /** Every text in it is escaped. */
  svg: string;
}

function painted(slide: DeckSlide, inDeck: boolean): PaintedSlide {
  const { id, section, notes, title } = slide;
  // Slides can be left out, so a page number would have gaps.
  const svg = pageOf(slide, null).flatMap(shapesOf).map(toXml).join("");
  return { id, section, notes, title: title.lines.join(" "), inDeck, svg };
}

export function paintDeck(game: Game, exportData: ExportData): PaintedSlide[] {
  const slides = [
    ...describeDeck(game, exportData).slides.map((slide) => painted(slide, true)),
    ...extraSlides(game, exportData).map((slide) => painted(slide, false)),
  ];
  const sections = [...new Set(slides.map(({ section }) => section))];
  return sections.flatMap((wanted) => slides.filter(({ section }) => section === wanted));
}
