// The deck as its instructor has arranged it. The projector and the downloads both follow this.

import type { OwnSlide } from "./own";

export interface DeckPlan {
  /** By a slide's id, where the instructor has ticked or unticked it. */
  picks: Record<string, boolean>;
  /** It may name slides that this class does not have, and lack some that it does. */
  order: string[];
  own: OwnSlide[];
}

export const isPicked = (
  picks: DeckPlan["picks"],
  { id, inDeck }: { id: string; inDeck: boolean },
): boolean => picks[id] ?? inDeck;

/**
 * Every slide, ticked or not. One that `order` lacks follows the slide that it follows by default,
 * and by default the instructor's own come before the last.
 */
export function arrange<S extends { id: string }>(slides: S[], own: S[], order: string[]): S[] {
  const all = slides.toSpliced(-1, 0, ...own);
  const listed = new Set(order);
  const opening: S[] = [];
  const runs = new Map<string, S[]>();
  let run = opening;
  for (const slide of all) {
    if (listed.has(slide.id)) runs.set(slide.id, (run = []));
    run.push(slide);
  }
  return [...opening, ...[...listed].flatMap((id) => runs.get(id) ?? [])];
}
