// How much a slide asks a room to read.

import type { Shape } from "@/lib/charts/layout/shape";
import type { Item } from "@/lib/charts/slides/items";
import { shapesOf } from "./shapes";
import type { Slide } from "./slide";

/** No slide of the default deck has more. */
export const MOST_WORDS = 70;
/** Past this, a slide gives up what it can do without. */
export const EASY_WORDS = 55;

const textsOf = ({ content = [] }: Shape): string[] =>
  typeof content === "string" ? [content] : content.flatMap(textsOf);

function wordsIn(item: Item): number {
  // A chart's bare numbers are scales and values, which nobody reads in turn.
  const word = item.kind === "figure" ? /\p{L}/u : /[\p{L}\p{N}]/u;
  const parts = shapesOf(item).flatMap(textsOf).join(" ").split(/\s+/);
  return parts.filter((part) => word.test(part)).length;
}

export const wordCount = ({ title, items }: Slide): number =>
  [title, ...items].reduce((sum, item) => sum + wordsIn(item), 0);

/** The first version of a slide that has no more words than that. */
export function firstWithin<Version, Made extends Slide>(
  most: number,
  versions: Version[],
  make: (version: Version) => Made,
): Made | undefined {
  for (const version of versions) {
    const slide = make(version);
    if (wordCount(slide) <= most) return slide;
  }
  return undefined;
}
