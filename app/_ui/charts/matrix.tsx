import type { CSSProperties, ReactNode } from "react";
import { cellStyle } from "@/lib/debrief/layout/cell";
import { seatIn, spelt, speltWithin, type Pen } from "@/lib/debrief/layout/shape";
import type { MatrixCell, MatrixChart } from "@/lib/engine/chart";
import type { Phrase } from "@/lib/engine/phrase";
import { SeatMarker } from "../seats";

function styleOf(pen: Pen, cell: MatrixCell): CSSProperties {
  const { fill, border } = cellStyle(cell);
  const tint = (opacity: number): string =>
    `color-mix(in srgb, ${pen.colour(cell.tone)} ${opacity * 100}%, transparent)`;
  return { background: tint(fill), boxShadow: `inset 0 0 0 1.5px ${tint(border)}` };
}

function Label({ pen, phrase }: { pen: Pen; phrase: Phrase }): ReactNode {
  const seat = seatIn(phrase);
  return (
    <span className="line-clamp-2 wrap-anywhere">
      {seat && <SeatMarker seat={seat} className="mr-1 size-[0.8em]" />}
      <bdi>{speltWithin(pen, phrase, pen.em * 16)}</bdi>
    </span>
  );
}

export function Matrix({ chart, pen }: { chart: MatrixChart; pen: Pen }): ReactNode {
  const { rows, columns, cells } = chart;
  const tooltip = (row: Phrase, column: Phrase, cell: MatrixCell): string =>
    spelt(pen, [row, column, cell.text].filter(Boolean).join(" · "));
  return (
    // A region that scrolls must be within the keyboard's reach.
    <div role="group" aria-label={chart.title} tabIndex={0} className="overflow-x-auto">
      <table
        className="w-full table-fixed border-separate border-spacing-[3px] text-center"
        style={{
          minWidth: `${10 + columns.length * 3.8}em`,
          maxWidth: `${10 + columns.length * 12}em`,
        }}
      >
        <thead className="align-bottom [&_th]:font-normal">
          <tr>
            <td className="w-[10em]" />
            <th scope="colgroup" colSpan={columns.length} className="text-soft">
              {chart.columnLabel}
            </th>
          </tr>
          <tr>
            <th scope="col" className="pr-2 text-right text-soft">
              {chart.rowLabel}
            </th>
            {columns.map((column, i) => (
              <th key={i} scope="col" title={spelt(pen, column)}>
                <Label pen={pen} phrase={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, r) => (
            <tr key={r} className="h-[2.4em]">
              <th scope="row" title={spelt(pen, row)} className="pr-2 text-right font-normal">
                <Label pen={pen} phrase={row} />
              </th>
              {columns.map((column, c) => {
                const cell = cells[r]?.[c];
                return cell ? (
                  <td
                    key={c}
                    title={tooltip(row, column, cell)}
                    style={styleOf(pen, cell)}
                    className="rounded px-1 leading-tight"
                  >
                    <Label pen={pen} phrase={cell.text} />
                  </td>
                ) : (
                  <td key={c} className="rounded bg-ink/[0.03]" />
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
