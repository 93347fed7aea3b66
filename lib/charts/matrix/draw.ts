import {
  group,
  LINE_HEIGHT,
  marker,
  rect,
  renderPhrase,
  rowLabel,
  rowLabelWidth,
  seatIn,
  text,
  textLines,
} from "../layout/shape";
import type { Box, ChartTheme, Drawing, Shape } from "../layout/shape";
import { shorten, textWidth, widest, wrap } from "../layout/text";
import { cellFace } from "./cell";
import type { MatrixCell, MatrixChart } from "./chart";
import type { Phrase } from "@/lib/engine/phrase";

const SLANT = Math.PI / 4;
const GUTTER = 2;
/** The size of text in a cell that is too narrow for it, in ems. */
const SMALL = 0.8;

/** Headings stand upright if they fit on two lines, and else at a slant. */
function headings(theme: ChartTheme, columns: Phrase[], left: number, cellWidth: number): Drawing {
  const { em } = theme;
  const labels = columns.map((column) => renderPhrase(theme, column));
  const wrapped = labels.map((label) => wrap(label, em, cellWidth - em * 0.4, 2));
  const roomy = cellWidth > em * 8;
  const upright = roomy || wrapped.every((lines, i) => lines.join(" ") === labels[i]);
  const length = Math.min(widest(labels, em), em * 8);
  const textHeight = upright
    ? Math.max(...wrapped.map((lines) => lines.length)) * em * LINE_HEIGHT
    : length * Math.sin(SLANT) + em;
  const markerHeight = columns.some(seatIn) ? em * 1.3 : 0;
  const every = Math.ceil((em * 1.7) / cellWidth);

  const shapes = columns.flatMap((column, i) => {
    if (i % every !== 0) return [];
    const x = left + (i + 0.5) * cellWidth;
    const seat = seatIn(column);
    const lines = wrapped[i] ?? [];
    const middle = textHeight - (lines.length * em * LINE_HEIGHT) / 2;
    const slanted = text(theme, 0, 0, shorten(labels[i] ?? "", em, length), {
      transform: `rotate(${(-SLANT * 180) / Math.PI})`,
    });
    return [
      ...(upright
        ? textLines(theme, x, middle, lines, { textAnchor: "middle" })
        : [group(x, textHeight - em * 0.3, [slanted])]),
      ...(seat ? [marker(theme, x, textHeight + em * 0.7, seat)] : []),
    ];
  });
  return { shapes, height: textHeight + markerHeight + em * 0.3 };
}

function drawCell(theme: ChartTheme, cell: MatrixCell | null, box: Box): Shape[] {
  if (!cell) return [rect(box, { fill: theme.rule, fillOpacity: 0.2, rx: 3 })];
  const face = cellFace(theme, cell, box);
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const room = box.right - box.left - theme.em * 0.3;
  const words = renderPhrase(theme, cell.text);
  const seat = seatIn(cell.text);

  const cramped = seat ? room < theme.em * 7 : textWidth(words, theme.em) > room;
  const fontSize = cramped ? theme.em * SMALL : theme.em;

  // The row labels say whose each marker is, so a marker alone will do in a narrow cell.
  if (seat) {
    if (room < theme.em * 3.5) return [face, marker(theme, x, y, seat)];
    const name = shorten(words, fontSize, room - theme.em * 1.1);
    const left = x - (textWidth(name, fontSize) + theme.em * 1.1) / 2;
    const label = text(theme, left + theme.em * 1.1, y, name, { fontSize });
    return [face, marker(theme, left + theme.em * 0.45, y, seat), label];
  }

  const maxLines = Math.round((box.bottom - box.top) / (fontSize * LINE_HEIGHT));
  const lines = wrap(words, fontSize, room, maxLines).filter((line) => line !== "…");
  return [face, ...textLines(theme, x, y, lines, { fontSize, textAnchor: "middle" })];
}

export function drawMatrix(
  chart: MatrixChart,
  theme: ChartTheme,
  width: number,
  height: number,
): Drawing {
  const { em } = theme;
  const texts = chart.cells.flat().map((cell) => renderPhrase(theme, cell?.text ?? ""));
  const crowded = (widest(texts, em) + em) * chart.columns.length > width * 0.72;
  const labelRoom = Math.min(rowLabelWidth(theme, chart.rows), width * (crowded ? 0.18 : 0.28));
  const labelsEnd = Math.max(labelRoom, textWidth(chart.rowLabel, em));
  const left = labelsEnd + em * 0.7;
  const fit = (margin: number): number =>
    Math.min(em * 16, (width - left - margin) / chart.columns.length);
  // The last slanted heading leans past the last column.
  const leans = headings(theme, chart.columns, left, fit(0)).shapes.some(({ tag }) => tag === "g");
  const cellWidth = fit(leans ? em * 4.5 : 0);

  const heads = headings(theme, chart.columns, left, cellWidth);
  const top = em * 2.2 + heads.height;
  const rowHeight = Math.max(em * 1.4, Math.min(em * 4, (height - top) / chart.rows.length));
  const gutter = Math.min(GUTTER, cellWidth / 10);
  const soft = { fill: theme.softInk };
  const middle = left + (cellWidth * chart.columns.length) / 2;

  const shapes = [
    text(theme, middle, em, chart.columnLabel, { ...soft, textAnchor: "middle" }),
    text(theme, labelsEnd, top - em * 0.9, chart.rowLabel, { ...soft, textAnchor: "end" }),
    group(0, em * 2.2, heads.shapes),
    ...chart.rows.flatMap((label, row) => {
      const across = { top: top + row * rowHeight, bottom: top + (row + 1) * rowHeight };
      const cells = chart.columns.flatMap((_, column) =>
        drawCell(theme, chart.cells[row]?.[column] ?? null, {
          left: left + column * cellWidth + gutter,
          right: left + (column + 1) * cellWidth - gutter,
          top: across.top + GUTTER,
          bottom: across.bottom - GUTTER,
        }),
      );
      return [...rowLabel(theme, label, { left: 0, right: labelsEnd, ...across }), ...cells];
    }),
  ];
  const unused = leans ? 0 : width - left - cellWidth * chart.columns.length;
  return { shapes: [group(unused / 2, 0, shapes)], height: top + rowHeight * chart.rows.length };
}
