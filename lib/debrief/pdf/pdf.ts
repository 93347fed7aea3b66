// The deck as a PDF: a page a slide, in vectors and text.

import { pageOf, shapesOf } from "../slides/shapes";
import { across, COLOURS, PAGE, words, type Deck } from "../slides/slide";
import { Pdf } from "./document";
import { FONT_SETTING, fontPaths } from "./fonts";

const FONT_NOTICE = words(
  `Some letters show as boxes. Set ${FONT_SETTING} to the path of a font file that has them, and start Corner Office again. The PowerPoint deck needs no such setting.`,
  across(592, 648),
  { size: 20, colour: COLOURS.call },
);

/** `otherFonts` are searched, in order, for letters that the bundled font lacks. */
export function deckPdf(deck: Deck, otherFonts = fontPaths()): Promise<Uint8Array> {
  const pdf = new Pdf(deck.title, otherFonts);
  deck.slides.forEach((slide, index) => {
    pdf.addPage(PAGE, slide.title.lines.join(" "));
    pdf.draw(pageOf(slide, index + 1).flatMap(shapesOf));
  });
  return pdf.finish(shapesOf(FONT_NOTICE));
}
