import type PptxGenJS from "pptxgenjs";
import { Fonts } from "@/lib/charts/fonts/fonts";
import type { Box } from "@/lib/charts/layout/shape";
import { shapesPng } from "@/lib/charts/picture/png";
import { plainXmlText } from "@/lib/charts/picture/xml";
import type { NativeChart, Part } from "@/lib/charts/slides/chart-xml";
import { CELL_PADDING, COLOURS, heightOf, widthOf, words } from "@/lib/charts/slides/items";
import type { Grid, TextStyle, Words } from "@/lib/charts/slides/items";

type Page = PptxGenJS.Slide;

const inches = (pixels: number): number => pixels / 96;
export const hex = (colour: string): string => colour.slice(1);
export const textOf = (lines: string[]): string => plainXmlText(lines.join(" "));

export function position(box: Box): { x: number; y: number; w: number; h: number } {
  const [w, h] = [inches(widthOf(box)), inches(heightOf(box))];
  return { x: inches(box.left), y: inches(box.top), w, h };
}

export function type({
  size,
  colour = COLOURS.ink,
  bold = false,
  align = "left",
}: TextStyle): PptxGenJS.TextBaseProps {
  return {
    fontSize: size * 0.75,
    color: hex(colour),
    bold,
    align,
    valign: "middle",
    lang: "en-GB",
  };
}

/** A computer that lacks Arial may put a wider typeface in its place, and the text must still fit. */
export function roomy(text: Words): TextStyle {
  const { lines, box, size, bold } = text;
  const narrower = { ...box, right: box.left + widthOf(box) / (bold ? 1.1 : 1.05) };
  return words(lines.join(" "), narrower, text, size * 0.85);
}

function table(page: Page, { left, top, widths, heights, rows }: Grid): void {
  const border = { type: "solid", pt: 2, color: hex(COLOURS.white) } as const;
  const cells = rows.map((row) =>
    row.map((cell): PptxGenJS.TableCell => {
      const side = cell.align === "center" ? 0 : inches(CELL_PADDING);
      const margin: PptxGenJS.Margin = [0, side, 0, side];
      // An empty cell would take the default size of type, and stretch its row.
      const text = textOf(cell.lines) || " ";
      return { text, options: { ...type(cell), fill: { color: hex(cell.fill) }, margin, border } };
    }),
  );
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);
  page.addTable(cells, {
    ...position({ left, top, right: left + sum(widths), bottom: top + sum(heights) }),
    colW: widths.map(inches),
    rowH: heights.map(inches),
  });
}

/** Gives the charts that it made frames for, in order. */
export function place(page: Page, item: Part, fonts: Fonts): NativeChart[] {
  switch (item.kind) {
    case "words":
      page.addText(textOf(item.lines), { ...position(item.box), ...type(roomy(item)), margin: 0 });
      return [];
    case "block":
      page.addShape("rect", { ...position(item.box), fill: { color: hex(item.colour) } });
      return [];
    case "picture":
      page.addImage({ data: item.href, ...position(item.box), altText: plainXmlText(item.alt) });
      return [];
    case "grid":
      table(page, item);
      return [];
    case "rule": {
      const { box, colour = COLOURS.ink, dotted } = item;
      const [top, bottom] = [Math.min(box.top, box.bottom), Math.max(box.top, box.bottom)];
      const line = { color: hex(colour), width: 1, dashType: dotted ? "sysDot" : "solid" } as const;
      page.addShape("line", { ...position({ ...box, top, bottom }), flipV: top < box.top, line });
      return [];
    }
    case "badge": {
      const style = type({ size: item.size, bold: true, colour: COLOURS.white, align: "center" });
      const disc = { shape: "ellipse", fill: { color: hex(COLOURS.ink) }, margin: 0 } as const;
      page.addText(item.text, { ...position(item.box), ...style, ...disc, wrap: false });
      return [];
    }
    case "chart": {
      // The library gives a chart its frame and its place in the file, but cannot label bars with
      // counts. So it gets an empty chart, whose part `deckPptx` replaces.
      const empty = [{ name: "", labels: [""], values: [0] }];
      page.addChart("bar", empty, { ...position(item.box), altText: item.alt });
      return [item];
    }
    case "figure": {
      const parts = item.powerpoint?.();
      if (parts) return parts.flatMap((part) => place(page, part, fonts));
      const png = shapesPng(item.draw().shapes, widthOf(item.box), heightOf(item.box), fonts);
      const data = `image/png;base64,${png.toString("base64")}`;
      page.addImage({ data, ...position(item.box), altText: item.alt });
      return [];
    }
  }
}
