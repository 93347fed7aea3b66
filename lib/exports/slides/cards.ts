// The panels of which the slides without a chart are made.

import type { Box } from "@/lib/charts/layout/shape";
import { heightOf, widthOf, words, type TextStyle, type Words } from "@/lib/charts/slides/items";

/** Equal boxes that fill the room, row by row. */
export function tiles(room: Box, count: number, columns: number, gap: number): Box[] {
  const width = (widthOf(room) + gap) / columns;
  const height = (heightOf(room) + gap) / Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const left = room.left + (index % columns) * width;
    const top = room.top + Math.floor(index / columns) * height;
    return { left, top, right: left + width - gap, bottom: top + height - gap };
  });
}

/** The part of a box between two shares of its height, less a margin at each side. */
export function strip(box: Box, from: number, to: number, margin = 0): Box {
  const at = (share: number): number => box.top + heightOf(box) * share;
  return { left: box.left + margin, right: box.right - margin, top: at(from), bottom: at(to) };
}

/** The middle of the room, where it is higher than its content needs. */
export function atMost(height: number, room: Box): Box {
  const spare = Math.max(0, heightOf(room) - height) / 2;
  return { ...room, top: room.top + spare, bottom: room.bottom - spare };
}

/** Texts that stand side by side share the size that fits them all. */
export function alike(texts: [string, Box][], style: TextStyle): Words[] {
  const least = Math.min(style.size, 14);
  const size = Math.min(...texts.map(([text, box]) => words(text, box, style, least).size));
  return texts.flatMap(([text, box]) => (text ? words(text, box, { ...style, size }, size) : []));
}
