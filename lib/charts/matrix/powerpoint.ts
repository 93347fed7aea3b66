import { renderPhrase, seatIn, type Box, type ChartTheme } from "../layout/shape";
import { widest } from "../layout/text";
import { CELL_PADDING, COLOURS, heightOf, tint, widthOf, words } from "../slides/items";
import type { GridCell, Item, TextStyle } from "../slides/items";
import { KEY_HEIGHT, keyRow } from "../slides/key-row";
import { cellStyle } from "./cell";
import type { MatrixCell, MatrixChart } from "./chart";
import type { Phrase } from "@/lib/engine/phrase";

/** Room for a bold typeface that is wider than the estimate. A wrapped cell would stretch its row. */
const SPARE = 1.2;

export function matrixTable(chart: MatrixChart, theme: ChartTheme, box: Box): Item[] {
  const fillOf = (shade: Pick<MatrixCell, "tone" | "weight">): string =>
    tint(theme.colour(shade.tone), cellStyle(shade).fill);
  const key = chart.legend.map(({ tone, label }) => ({
    colour: fillOf({ tone, weight: 1 }),
    label,
  }));
  const room = { ...box, top: box.top + (key.length > 0 ? KEY_HEIGHT : 0) };

  const height = Math.min(72, heightOf(room) / (chart.rows.length + 1));
  const size = Math.floor(Math.min(theme.em, height / 1.4));
  const corner = `${chart.rowLabel} ↓  ${chart.columnLabel} →`;
  const labels = widest(
    [corner, ...chart.rows.map((row) => renderPhrase(theme, row))],
    size * SPARE,
  );
  const side = Math.min(widthOf(room) * 0.25, labels + 2 * CELL_PADDING + 1);
  const width = Math.min(260, (widthOf(room) - side) / chart.columns.length);

  const cell = (text: string, wide: number, fill: string, style: Partial<TextStyle>): GridCell => {
    const padding = style.align === "center" ? 2 : CELL_PADDING;
    const within = {
      left: 0,
      top: 0,
      right: (wide - 2 * padding) / (style.bold ? SPARE / 1.05 : 1.08),
      bottom: height,
    };
    const { lines, size: fitted } = words(text, within, { size, ...style }, 11);
    return { ...style, lines, size: fitted, fill };
  };
  const heading = (label: Phrase, wide: number, align: TextStyle["align"]): GridCell => {
    const seat = seatIn(label);
    const colour = seat ? theme.colour(seat) : COLOURS.ink;
    return cell(renderPhrase(theme, label), wide, COLOURS.white, { bold: true, colour, align });
  };
  const rows = [
    [
      cell(corner, side, COLOURS.white, { colour: COLOURS.soft, align: "right" }),
      ...chart.columns.map((label) => heading(label, width, "center")),
    ],
    ...chart.rows.map((label, row) => [
      heading(label, side, "right"),
      ...chart.columns.map((_, column) => {
        const own = chart.cells[row]?.[column];
        const fill = own ? fillOf(own) : tint(theme.rule, 0.25);
        return cell(renderPhrase(theme, own?.text ?? ""), width, fill, { align: "center" });
      }),
    ]),
  ];
  const [widths, heights] = [[side, ...chart.columns.map(() => width)], rows.map(() => height)];
  const left = room.left + (widthOf(room) - side - width * chart.columns.length) / 2;
  return [...keyRow(key, box), { kind: "grid", left, top: room.top, widths, heights, rows }];
}
