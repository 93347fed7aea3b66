// The deck for a browser: each slide as the markup inside an SVG.

import { toXml } from "@/lib/charts/picture/xml";
import type { FocusChoice } from "@/lib/charts/slides/items";
import type { Game } from "@/lib/engine/game";
import type { Seat } from "@/lib/engine/seat";
import type { ExportData } from "../export-data";
import { chartSlide } from "./chart-slide";
import { everySlide } from "./deck";
import { answerSlide, guessSlide, type Tally } from "./lesson/finding-slides";
import { focusChoices, focusedSlide } from "./focus";
import { pageOf, shapesOf } from "./shapes";
import type { DeckSlide, Slide } from "./slide";

export interface PaintedSlide extends Pick<
  DeckSlide,
  "id" | "section" | "inDeck" | "notes" | "source"
> {
  title: string;
  /** Who its chart can follow. */
  focus: FocusChoice[];
  /** Every text in it is escaped. */
  svg: string;
}

// Slides can be left out, so a page number would have gaps.
const svgOf = (slide: Slide): string => pageOf(slide, null).flatMap(shapesOf).map(toXml).join("");

export function painted(slide: DeckSlide): PaintedSlide {
  const { id, section, inDeck, notes, title } = slide;
  const focus = focusChoices(slide);
  // A chart with nobody to follow is never painted again.
  const source = slide.source?.kind === "chart" && focus.length === 0 ? undefined : slide.source;
  return {
    id,
    section,
    inDeck,
    notes,
    source,
    focus,
    title: title.lines.join(" "),
    svg: svgOf(slide),
  };
}

/** In the default order, and without the instructor's own slides. */
export const paintDeck = (game: Game, exportData: ExportData): PaintedSlide[] =>
  everySlide(game, exportData).map(painted);

/** A slide's markup with the room's votes, or with one seat in focus. It needs no worker. */
export function repaint(
  { source, svg }: PaintedSlide,
  { tally = null, focus = null }: { tally?: Tally; focus?: Seat | null },
): string {
  if (source?.kind === "chart") return focus ? svgOf(focusedSlide(chartSlide(source), focus)) : svg;
  if (!source || !tally) return svg;
  const make = source.kind === "guess" ? guessSlide : answerSlide;
  return svgOf(make(source.finding, source.caption, tally));
}
