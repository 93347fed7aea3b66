// What every slide but the first has around its content.

import { LINE_HEIGHT, type Box } from "@/lib/charts/layout/shape";
import { wrap } from "@/lib/charts/layout/text";
import { numberedKey, numberedKeyHeight } from "./numbered-key";
import { COLOURS, words, type Item } from "@/lib/charts/slides/items";
import type { SlideNotes } from "./notes";
import { across, PAGE, type Slide } from "./slide";

export interface Framing {
  /** Where the content comes from, such as "Table 3 · Promotion · simulated". */
  caption?: string;
  title: string;
  summary?: string;
  /** What the numbers on a chart stand for. They take the summary's place. */
  numbered?: string[];
  /** What to ask the room. */
  question?: string;
  /** In small type, under the content. */
  footnote?: string;
  notes: SlideNotes;
}

export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const TITLE_BOX = across(40, 92);
const SUMMARY_SIZE = 24;
const FOOTNOTE_SIZE = 17;
const BAND = { left: 0, right: PAGE.width, top: 662, bottom: PAGE.height };

function questionBand(question: string): Item[] {
  const box = across(BAND.top, BAND.bottom);
  return [
    { kind: "block", box: BAND, colour: COLOURS.accent },
    words(question, box, { size: 27, bold: true, colour: COLOURS.onAccent }, 16),
  ];
}

function preamble({ summary = "", numbered = [] }: Framing): { items: Item[]; below: number } {
  const top = TITLE_BOX.bottom;
  if (numbered.length > 0) {
    const below = top + numberedKeyHeight(numbered);
    return { items: numberedKey(numbered, across(top, below)), below };
  }
  if (!summary) return { items: [], below: top + 8 };
  // Slightly smaller type is better than a word alone on a line.
  const lines = wrap(summary, SUMMARY_SIZE - 2, PAGE.right - PAGE.left, 3).length;
  const below = top + lines * SUMMARY_SIZE * LINE_HEIGHT;
  const style = { size: SUMMARY_SIZE, colour: COLOURS.soft };
  return { items: [words(summary, across(top, below), style)], below };
}

function footnoteHeight(footnote: string): number {
  const lines = wrap(footnote, FOOTNOTE_SIZE, PAGE.right - PAGE.left, 3).length;
  return lines * FOOTNOTE_SIZE * LINE_HEIGHT + 6;
}

export function framed(framing: Framing, content: (room: Box) => Item[]): Slide {
  const { caption, title, question, footnote, notes } = framing;
  const { items, below } = preamble(framing);
  const bottom = question ? BAND.top : PAGE.height - 16;
  const foot = across(bottom - (footnote ? footnoteHeight(footnote) : 0), bottom);
  return {
    cover: false,
    title: words(title, TITLE_BOX, { size: 38, bold: true }, 18),
    items: [
      ...(caption
        ? [words(caption, across(18, 42), { size: 17, bold: true, colour: COLOURS.accent })]
        : []),
      ...items,
      ...content(across(below + 12, foot.top - 10)),
      ...(footnote ? [words(footnote, foot, { size: FOOTNOTE_SIZE, colour: COLOURS.soft })] : []),
      ...(question ? questionBand(question) : []),
    ],
    notes,
  };
}
