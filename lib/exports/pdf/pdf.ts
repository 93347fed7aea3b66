// The deck as a PDF: a page a slide, in vectors and text.

import { pageOf, shapesOf } from "../slides/shapes";
import { COLOURS, words } from "@/lib/charts/slides/items";
import { across, PAGE, type Deck } from "../slides/slide";
import { Pdf } from "./document";
import { FONT_SETTING, fontPaths } from "@/lib/charts/fonts/font-files";

const FONT_NOTICE = words(
  `Some letters show as boxes. Install a font that has them where Corner Office runs, or name its file in ${FONT_SETTING}, and start it again. The PowerPoint deck needs neither.`,
  across(592, 648),
  { size: 20, colour: COLOURS.call },
);

/** `otherFonts` are searched, in order, for letters that the bundled font lacks. */
export async function deckPdf(deck: Deck, otherFonts?: string[]): Promise<Uint8Array> {
  const pdf = new Pdf(deck.title, otherFonts ?? (await fontPaths()));
  deck.slides.forEach((slide, index) => {
    pdf.addPage(PAGE, slide.title.lines.join(" "));
    pdf.draw(pageOf(slide, index + 1).flatMap(shapesOf));
  });
  return pdf.finish(shapesOf(FONT_NOTICE));
}
