import type { Tone } from "../description";
import { COLOURS, heightOf, tint, widthOf, type Item } from "../slides/items";
import { signOn } from "../slides/key-row";
import type { SlideOptions, TableChart, ThumbnailView } from "../slides/options";
import { cellStyle } from "./cell";
import type { MatrixChart } from "./chart";
import { matrixTable } from "./powerpoint";

/** With no words in its cells, a matrix needs stronger colours. */
const STRONGER = 2;
/** In grey those colours are alike, so a cell that has words keeps a sign. */
const SIGNS: Partial<Record<Tone, string>> = { good: "+", bad: "−", first: "!", second: "W" };

export const MATRIX_ON_SLIDES: SlideOptions<MatrixChart> = {
  powerpoint: matrixTable,
  thumbnails: (tables, first) => [matrixView(tables, first)],
};

type Table = TableChart<MatrixChart>;

function matrixView(tables: Table[], { chart: lead, theme }: Table): ThumbnailView<MatrixChart> {
  const columns = Math.max(1, ...tables.map(({ chart }) => chart.columns.length));
  const fillOf = (shade: Parameters<typeof cellStyle>[0]): string =>
    tint(theme.colour(shade.tone), cellStyle(shade).fill * STRONGER);
  return {
    title: lead.title,
    summary: `Each row is a ${lead.rowLabel.toLowerCase()}, and each column a ${lead.columnLabel.toLowerCase()}.`,
    key: lead.legend.map(({ tone, label }) => ({
      colour: fillOf({ tone, weight: 1 }),
      sign: SIGNS[tone],
      // What follows a comma explains the words in a cell.
      label: label.replace(/,.*/, ""),
    })),
    heading: ({ number }) => `Table ${number}`,
    draw({ chart }, box) {
      const [width, height] = [widthOf(box) / columns, (heightOf(box) - 6) / chart.rows.length];
      return chart.cells.flatMap((cells, row) =>
        cells.flatMap((cell, column): Item[] => {
          const [left, top] = [box.left + column * width, box.top + row * height];
          const own = { left, top, right: left + width - 2, bottom: top + height - 2 };
          const sign = cell?.text ? SIGNS[cell.tone] : undefined;
          return [
            { kind: "block", box: own, colour: cell ? fillOf(cell) : COLOURS.paper },
            ...(sign ? [signOn(sign, own)] : []),
          ];
        }),
      );
    },
  };
}
