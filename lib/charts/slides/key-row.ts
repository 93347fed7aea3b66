import type { Box } from "../layout/shape";
import { textWidth } from "../layout/text";
import { widthOf, words, type Item } from "./items";

interface KeyColour {
  colour: string;
  label: string;
}

export const KEY_HEIGHT = 38;
const SWATCH = 26;
const SPACE = 32;

/** What each colour means, in one row along the top of the room. */
export function keyRow(key: KeyColour[], room: Box): Item[] {
  const ems = textWidth(key.map(({ label }) => label).join(""), 1);
  const size = Math.floor(Math.min(20, (widthOf(room) - key.length * (SWATCH + SPACE)) / ems));
  let { left } = room;
  const [top, bottom] = [room.top, room.top + SWATCH];
  return key.flatMap(({ colour, label }): Item[] => {
    const swatch = { left, right: left + SWATCH, top: top + 3, bottom: bottom - 3 };
    left = swatch.right + textWidth(label, size) + SPACE;
    return [
      { kind: "block", box: swatch, colour },
      words(label, { left: swatch.right + 8, right: left, top, bottom }, { size }),
    ];
  });
}
