// A slide that the instructor wrote.

import { LINE_HEIGHT, type Box } from "@/lib/charts/layout/shape";
import { wrapWhole } from "@/lib/charts/layout/text";
import { heightOf, widthOf, type Item } from "@/lib/charts/slides/items";
import { framed } from "./frame";
import type { DeckSlide } from "./slide";

export interface OwnSlide {
  id: string;
  title: string;
  /** Each line is a paragraph. */
  text: string;
  /** A PNG or JPEG. For a download, `href` must be a data URL in base64. */
  picture: { href: string; width: number; height: number } | null;
}

const SIZE = { most: 40, least: 8 };
/** Between paragraphs, in lines. */
const SPACING = 0.5;
const GUTTER = 40;

/** In the largest type that shows every word. */
function paragraphs(texts: string[], room: Box): Item[] {
  for (let size = SIZE.most; ; size--) {
    const leading = size * LINE_HEIGHT;
    // PowerPoint breaks the lines again, perhaps in a wider typeface.
    const wrapped = texts.map((text) => wrapWhole(text, size, widthOf(room) / 1.06));
    const height = (wrapped.flat().length + SPACING * (texts.length - 1)) * leading;
    if (height > heightOf(room) && size > SIZE.least) continue;
    let top = room.top + Math.max(0, heightOf(room) - height) * 0.4;
    return wrapped.map((lines) => {
      const box = { ...room, top, bottom: top + lines.length * leading + 1 };
      top += (lines.length + SPACING) * leading;
      return { kind: "words", box, lines, size };
    });
  }
}

function centred(
  { href, width, height }: NonNullable<OwnSlide["picture"]>,
  room: Box,
  alt: string,
): Item {
  const scale = Math.min(widthOf(room) / width, heightOf(room) / height);
  const left = room.left + (widthOf(room) - width * scale) / 2;
  const top = room.top + (heightOf(room) - height * scale) / 2;
  const box = { left, top, right: left + width * scale, bottom: top + height * scale };
  return { kind: "picture", box, href, alt };
}

export function ownSlide({ id, title, text, picture }: OwnSlide): DeckSlide {
  const texts = text.split("\n").filter((line) => line.trim());
  const slide = framed({ title, notes: {} }, (room) => {
    if (!picture) return paragraphs(texts, room);
    if (texts.length === 0) return [centred(picture, room, title)];
    const split = room.left + widthOf(room) * 0.45;
    return [
      ...paragraphs(texts, { ...room, right: split }),
      centred(picture, { ...room, left: split + GUTTER }, title),
    ];
  });
  return { ...slide, id, section: "Your slides", inDeck: true };
}
