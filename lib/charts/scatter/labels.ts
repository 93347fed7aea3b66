import type { Box } from "../layout/shape";
import { textWidth } from "../layout/text";
import type { Point } from "./chart";

/** Where a label may stand, from its marker, best first. */
const SIDES: Point[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

export function boxAbout([x, y]: Point, width: number, height = width): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

/** Gives each label's middle. One that would cover a marker or another label is left out. */
export function placeLabels(
  marked: { at: Point; label: string }[],
  em: number,
  bounds: Box,
  reserved: Box[],
): { at: Point; label: string }[] {
  const taken = [...reserved, ...marked.map(({ at }) => boxAbout(at, em * 0.9))];
  return marked.flatMap(({ at: [x, y], label }) => {
    if (!label) return [];
    const width = textWidth(label, em);
    const at = SIDES.map(([across, down]): Point => [
      x + across * (width / 2 + em * (down ? 0.4 : 0.7)),
      y + down * em * 1.1,
    ]).find((middle) => {
      const box = boxAbout(middle, width, em);
      return holds(bounds, box) && !taken.some((other) => overlap(box, other));
    });
    if (!at) return [];
    taken.push(boxAbout(at, width, em));
    return [{ at, label }];
  });
}
