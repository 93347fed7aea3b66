// The deck as a PDF: a page a slide, in vectors and text.

import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { pageOf, shapesOf } from "../slides/shapes";
import { across, COLOURS, PAGE, words, type Deck, type Item } from "../slides/slide";
import { FONT_SETTING, Fonts, SYSTEM_FONTS } from "./fonts";
import { paint } from "./paint";

const POINTS_PER_PIXEL = 0.75;

const FONT_NOTICE = words(
  `Some letters show as boxes. Set ${FONT_SETTING} to the path of a font file that has them, and start Corner Office again. The PowerPoint deck needs no such setting.`,
  across(592, 648),
  { size: 20, colour: COLOURS.call },
);

function defaultFonts(): string[] {
  const chosen = process.env[FONT_SETTING];
  return [...(chosen ? [chosen] : []), ...SYSTEM_FONTS];
}

/** `otherFonts` are searched, in order, for letters that the bundled font lacks. */
export async function deckPdf(deck: Deck, otherFonts = defaultFonts()): Promise<Uint8Array> {
  const fonts = new Fonts(otherFonts);
  const document = new PDFDocument({
    autoFirstPage: false,
    bufferPages: true,
    displayTitle: true,
    lang: "en-GB",
    // The file holds no clock time, so that the same games give the same bytes.
    info: { Title: deck.title, Creator: "Corner Office", CreationDate: new Date(0) },
  });
  const draw = (items: Item[]): void => {
    const content = items.flatMap(shapesOf);
    const attributes = { transform: `scale(${POINTS_PER_PIXEL})` };
    paint(document, fonts, { tag: "g", attributes, content });
  };
  deck.slides.forEach((slide, index) => {
    const size = [PAGE.width * POINTS_PER_PIXEL, PAGE.height * POINTS_PER_PIXEL];
    document.addPage({ size, margin: 0 });
    document.outline.addItem(slide.title.lines.join(" "));
    draw(pageOf(slide, index + 1));
  });
  if (fonts.lacksLetters) {
    document.switchToPage(0);
    draw([FONT_NOTICE]);
  }
  document.end();
  return buffer(document);
}
