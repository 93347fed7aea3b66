// The deck as a PDF: a page a slide, in vectors and text.

import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { block, group, rect, type Box, type Shape } from "../layout/shape";
import { paperPen } from "../picture/paper";
import { drawPanel } from "../picture/plots";
import { drawFigure } from "../slides/figure";
import { across, CELL_PADDING, COLOURS, PAGE, words } from "../slides/slide";
import type { Deck, Grid, GridCell, Item, Slide } from "../slides/slide";
import { FONT_SETTING, Fonts, SYSTEM_FONTS } from "./fonts";
import { paint } from "./paint";

const POINTS_PER_PIXEL = 0.75;
const PEN = paperPen([]);

const FONT_NOTICE = words(
  `Some letters show as boxes. Set ${FONT_SETTING} to the path of a font file that has them, and start Corner Office again. The PowerPoint deck needs no such setting.`,
  across(592, 648),
  { size: 20, colour: COLOURS.call },
);

function lettering(text: Omit<GridCell, "fill">, box: Box): Shape[] {
  const { lines, size, bold, colour = COLOURS.ink, align = "left" } = text;
  const x = { left: box.left, center: (box.left + box.right) / 2, right: box.right }[align];
  return block(PEN, x, (box.top + box.bottom) / 2, lines, {
    fontSize: size,
    fontWeight: bold ? 700 : 400,
    fill: colour,
    textAnchor: { left: "start", center: "middle", right: "end" }[align],
  });
}

function grid({ rows, widths, heights, ...corner }: Grid): Shape[] {
  const edge = (sizes: number[], start: number, index: number): number =>
    sizes.slice(0, index).reduce((sum, size) => sum + size, start);
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const [left, right] = [
        edge(widths, corner.left, column),
        edge(widths, corner.left, column + 1),
      ];
      const down = {
        top: edge(heights, corner.top, row),
        bottom: edge(heights, corner.top, row + 1),
      };
      return [
        rect({ left, right, ...down }, { fill: cell.fill }),
        ...lettering(cell, { left: left + CELL_PADDING, right: right - CELL_PADDING, ...down }),
      ];
    }),
  );
}

function shapesOf(item: Item): Shape[] {
  switch (item.kind) {
    case "words":
      return lettering(item, item.box);
    case "block":
      return [rect(item.box, { fill: item.colour })];
    case "grid":
      return grid(item);
    case "lines":
      return [group(item.box.left, item.box.top, drawPanel(item.pen, item.layout).shapes)];
    case "figure":
      return [group(item.box.left, item.box.top, drawFigure(item).shapes)];
  }
}

function pageOf({ cover, title, items }: Slide, number: number): Item[] {
  const whole = { left: 0, top: 0, right: PAGE.width, bottom: PAGE.height };
  const folio = words(`${number}`, across(18, 42), {
    size: 17,
    colour: COLOURS.soft,
    align: "right",
  });
  return [cover ? { kind: "block", box: whole, colour: COLOURS.accent } : folio, title, ...items];
}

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
