import type { Box } from "@/lib/charts/layout/shape";
import { widest } from "@/lib/charts/layout/text";
import { COLOURS, widthOf, words, type Item } from "@/lib/charts/slides/items";

const ROW = 29;
const NUMBER = 24;
const SIZE = 22;
const DIGIT = { size: 20, bold: true, colour: COLOURS.white, align: "center" } as const;
const SHORT = 600;

const columnsFor = (captions: string[]): number => (widest(captions, SIZE) > SHORT ? 1 : 2);

export const numberedKeyHeight = (captions: string[]): number =>
  Math.ceil(captions.length / columnsFor(captions)) * ROW;

/** What each number on a chart stands for, in rows from the top of the room. */
export function numberedKey(captions: string[], room: Box): Item[] {
  const columns = columnsFor(captions);
  const width = widthOf(room) / columns;
  return captions.flatMap((caption, index): Item[] => {
    const left = room.left + (index % columns) * width;
    const top = room.top + Math.floor(index / columns) * ROW;
    const number = { left, right: left + NUMBER, top: top + 2, bottom: top + 2 + NUMBER };
    const rest = { left: number.right + 8, right: left + width - 8, top, bottom: top + ROW };
    return [
      { kind: "block", box: number, colour: COLOURS.ink },
      { kind: "words", box: number, lines: [`${index + 1}`], ...DIGIT },
      words(caption, rest, { size: SIZE }),
    ];
  });
}
