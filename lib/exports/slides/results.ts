import { chunk } from "es-toolkit";
import type { Box } from "@/lib/charts/layout/shape";
import { framed } from "./frame";
import type { ShownTable } from "./shown-table";
import { CELL_PADDING, COLOURS, heightOf, widthOf, words } from "@/lib/charts/slides/items";
import type { Grid, GridCell, TextStyle } from "@/lib/charts/slides/items";
import type { Slide } from "./slide";

const ROWS = 12;
const SIDE = 160;
const GROUP = 340;

function grid(tables: ShownTable[], room: Box): Grid {
  const height = Math.min(72, heightOf(room) / tables.length);
  const groups = tables.some(({ group }) => group) ? [GROUP] : [];
  const middle = widthOf(room) - 2 * SIDE - (groups[0] ?? 0);
  const fit = (text: string, width: number, style: TextStyle): Omit<GridCell, "fill"> => {
    const box = { left: 0, top: 0, right: width - 2 * CELL_PADDING, bottom: height };
    const { lines, size } = words(text, box, style, 15);
    return { ...style, lines, size };
  };
  const size = Math.min(...tables.map(({ result }) => fit(result, middle, { size: 26 }).size));
  const rows = tables.map(({ number, group, result, stage }, row) =>
    [
      fit(`Table ${number}`, SIDE, { size, bold: true }),
      ...groups.map((width) => fit(group ?? "", width, { size, colour: COLOURS.soft })),
      fit(result, middle, { size }),
      fit(stage, SIDE, { size, colour: COLOURS.soft, align: "right" }),
    ].map((cell) => ({ ...cell, fill: row % 2 === 0 ? COLOURS.paper : COLOURS.white })),
  );
  const [widths, heights] = [[SIDE, ...groups, middle, SIDE], rows.map(() => height)];
  return { kind: "grid", left: room.left, top: room.top, widths, heights, rows };
}

/** As few pages as will do, and as even as they can be. */
export function resultSlides(tables: ShownTable[], caption: string): Slide[] {
  if (tables.length === 0) return [];
  const size = Math.ceil(tables.length / Math.ceil(tables.length / ROWS));
  return chunk(tables, size).map((page) => {
    const range = `Tables ${page[0]?.number} to ${page.at(-1)?.number}`;
    const title = `Results in full${page.length < tables.length ? `: ${range}` : ""}`;
    return framed({ caption, title, notes: {} }, (room) => [grid(page, room)]);
  });
}
