import type { Game } from "@/lib/engine/game";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Box } from "@/lib/charts/layout/shape";
import { endingsOf } from "@/lib/analysis/results";
import { framed, pagesOf } from "./frame";
import { rangeOf, type ShownTable } from "./shown-table";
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

/** The sentence counts all of the records, however few of the tables are listed. */
export function resultSlides(
  game: Game,
  records: TableRecord[],
  tables: ShownTable[],
  caption: string,
): Slide[] {
  const all = endingsOf(
    game,
    records.map(({ state }) => state),
  );
  const [summary, notes] = [all.slice(0, 3).join(" "), all.slice(3)];
  return pagesOf(tables, ROWS).map((page) => {
    const title = page.length < records.length ? `Results: ${rangeOf(page)}` : "Results";
    return framed({ caption, title, summary, notes }, (room) => [grid(page, room)]);
  });
}
