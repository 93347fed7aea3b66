// Moving the focus of a slide's chart from player to player.

import type { FocusChoice } from "@/lib/charts/slides/items";
import type { Seat } from "@/lib/engine/seat";
import type { Slide } from "./slide";

/** In seat order. Empty for a slide that has no line to follow. */
export function focusChoices({ items }: Slide): FocusChoice[] {
  return items.flatMap((item) => (item.kind === "figure" && item.focus) || [])[0]?.choices ?? [];
}

/** The same slide with one seat drawn strongly. */
export function focusedSlide<S extends Slide>(slide: S, seat: Seat): S {
  const items = slide.items.map((item) => (item.kind === "figure" && item.focus?.on(seat)) || item);
  return { ...slide, items };
}
