// What every PDF shares. Its pages are laid out in pixels.

import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import type { Shape } from "@/lib/charts/layout/shape";
import { Fonts } from "@/lib/charts/fonts/fonts";
import { paint } from "./paint";

const POINTS_PER_PIXEL = 0.75;

export class Pdf {
  private readonly document: PDFKit.PDFDocument;
  private readonly fonts: Fonts;

  /** `otherFonts` are searched, in order, for letters that the bundled font lacks. */
  constructor(title: string, otherFonts: string[]) {
    this.fonts = new Fonts(otherFonts);
    this.document = new PDFDocument({
      autoFirstPage: false,
      bufferPages: true,
      displayTitle: true,
      lang: "en-GB",
      // The file holds no clock time, so that the same games give the same bytes.
      info: { Title: title, Creator: "Corner Office", CreationDate: new Date(0) },
    });
  }

  addPage({ width, height }: { width: number; height: number }, heading?: string): void {
    const size = [width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL];
    this.document.addPage({ size, margin: 0 });
    if (heading !== undefined) this.document.outline.addItem(heading);
  }

  draw(content: Shape[]): void {
    const attributes = { transform: `scale(${POINTS_PER_PIXEL})` };
    paint(this.document, this.fonts, { tag: "g", attributes, content });
  }

  /** The notice goes on the first page, if any letter was in none of the fonts. */
  finish(fontNotice: Shape[] = []): Promise<Uint8Array> {
    if (this.fonts.lacksLetters) {
      this.document.switchToPage(0);
      this.draw(fontNotice);
    }
    this.document.end();
    return buffer(this.document);
  }
}
