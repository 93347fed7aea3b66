import clsx from "clsx";
import { use, type CSSProperties, type ReactNode } from "react";
import { cellStyle } from "@/lib/debrief/layout/cell";
import { rowLabelWidth, seatIn, spelt, speltWithin, type Pen } from "@/lib/debrief/layout/shape";
import type { MatrixCell, MatrixChart } from "@/lib/engine/chart";
import type { Phrase } from "@/lib/engine/phrase";
import { SeatMarker } from "../seats";
import { PickContext } from "./pick";

function styleOf(pen: Pen, cell: MatrixCell): CSSProperties {
  const { fill, border } = cellStyle(cell);
  const tint = (opacity: number): string =>
    `color-mix(in srgb, ${pen.colour(cell.tone)} ${opacity * 100}%, transparent)`;
  return { background: tint(fill), boxShadow: `inset 0 0 0 1.5px ${tint(border)}` };
}

interface LabelProps {
  pen: Pen;
  phrase: Phrase;
  width?: number;
  className?: string;
}

function Label({
  pen,
  phrase,
  width = Infinity,
  className = "justify-center",
}: LabelProps): ReactNode {
  const seat = seatIn(phrase);
  if (!seat) return <span className="line-clamp-2">{spelt(pen, phrase)}</span>;
  return (
    <span className={clsx("flex items-center gap-x-[0.35em]", className)}>
      <SeatMarker seat={seat} />
      <bdi className="max-w-full truncate">{speltWithin(pen, phrase, width)}</bdi>
    </span>
  );
}

interface MatrixProps {
  chart: MatrixChart;
  pen: Pen;
  width: number;
}

export function Matrix({ chart, pen, width }: MatrixProps): ReactNode {
  const { rows, columns, cells, moments } = chart;
  const pick = use(PickContext);
  const opener = (column: number): (() => void) | undefined => {
    const moment = moments?.[column];
    return pick && moment !== undefined ? () => pick(moment) : undefined;
  };
  const wanted = rowLabelWidth(pen, [...rows, chart.rowLabel]) + pen.em;
  const labelWidth = Math.min(wanted, Math.max(pen.em * 9, width * 0.28));
  const tooltip = (row: Phrase, column: Phrase, cell: MatrixCell): string =>
    spelt(pen, [row, column, cell.text].filter(Boolean).join(" · "));
  return (
    // A region that scrolls must be within the keyboard's reach.
    <div role="group" aria-label={chart.title} tabIndex={0} className="overflow-x-auto">
      <table
        className="w-full table-fixed border-separate border-spacing-[3px] text-center"
        style={{
          minWidth: labelWidth + columns.length * pen.em * 4.6,
          maxWidth: labelWidth + columns.length * pen.em * 14,
        }}
      >
        <thead className="align-bottom [&_th]:font-normal">
          <tr>
            <td style={{ width: labelWidth }} />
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
                <Label pen={pen} phrase={column} className="flex-col-reverse" />
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={clsx(pick && moments && "[&_td]:cursor-pointer")}>
          {rows.map((row, r) => (
            <tr key={r} className="h-[2em]">
              <th scope="row" title={spelt(pen, row)} className="pr-2 text-right font-normal">
                <Label
                  pen={pen}
                  phrase={row}
                  width={labelWidth - pen.em * 2}
                  className="flex-row-reverse"
                />
              </th>
              {columns.map((column, c) => {
                const cell = cells[r]?.[c];
                return cell ? (
                  <td
                    key={c}
                    title={tooltip(row, column, cell)}
                    style={styleOf(pen, cell)}
                    onClick={opener(c)}
                    className="rounded px-1 leading-tight"
                  >
                    <Label pen={pen} phrase={cell.text} />
                  </td>
                ) : (
                  <td key={c} className="rounded bg-ink/[0.03]" onClick={opener(c)} />
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
