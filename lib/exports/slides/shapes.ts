// A slide as plain shapes, which a PDF's page and the projector both paint.

import { group, rect, textLines, type Box, type Shape } from "@/lib/charts/layout/shape";
import { printTheme } from "@/lib/charts/looks";
import { CELL_PADDING, COLOURS, words } from "@/lib/charts/slides/items";
import type { Grid, GridCell, Item } from "@/lib/charts/slides/items";
import { across, PAGE, type Slide } from "./slide";

const PEN = printTheme([]);

function lettering(text: Omit<GridCell, "fill">, box: Box): Shape[] {
  const { lines, size, bold, colour = COLOURS.ink, align = "left" } = text;
  const x = { left: box.left, center: (box.left + box.right) / 2, right: box.right }[align];
  return textLines(PEN, x, (box.top + box.bottom) / 2, lines, {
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

export function shapesOf(item: Item): Shape[] {
  switch (item.kind) {
    case "words":
      return lettering(item, item.box);
    case "block":
      return [rect(item.box, { fill: item.colour })];
    case "grid":
      return grid(item);
    case "picture": {
      const { attributes } = rect(item.box, { href: item.href });
      return [{ tag: "image", attributes }];
    }
    case "figure":
      return [group(item.box.left, item.box.top, item.draw().shapes)];
  }
}

/** All that is on the page, with its number if it has one. */
export function pageOf({ cover, title, items }: Slide, number: number | null): Item[] {
  const whole = { left: 0, top: 0, right: PAGE.width, bottom: PAGE.height };
  const folio = words(`${number}`, across(18, 42), {
    size: 17,
    colour: COLOURS.soft,
    align: "right",
  });
  if (cover) return [{ kind: "block", box: whole, colour: COLOURS.accent }, title, ...items];
  return [...(number === null ? [] : [folio]), title, ...items];
}
