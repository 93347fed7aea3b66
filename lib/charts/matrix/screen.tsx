import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { Cue } from "../description";
import { renderPhrase, renderPhraseWithin, rowLabelWidth, seatIn } from "../layout/shape";
import type { ChartTheme } from "../layout/shape";
import { CueLink } from "../screen/cue-link";
import type { ScreenProps } from "../screen/drawn-chart";
import { SeatMarker } from "../screen/shapes";
import { cellStyle } from "./cell";
import type { MatrixCell, MatrixChart } from "./chart";
import type { Phrase } from "@/lib/engine/phrase";
import type { Board } from "@/lib/engine/report/report";

function styleOf(theme: ChartTheme, cell: MatrixCell): CSSProperties {
  const { fill, border } = cellStyle(cell);
  const tint = (opacity: number): string =>
    `color-mix(in srgb, ${theme.colour(cell.tone)} ${opacity * 100}%, transparent)`;
  return { background: tint(fill), boxShadow: `inset 0 0 0 1.5px ${tint(border)}` };
}

interface LabelProps {
  theme: ChartTheme;
  phrase: Phrase;
  width?: number;
  className?: string;
}

function Label({
  theme,
  phrase,
  width = Infinity,
  className = "justify-center",
}: LabelProps): ReactNode {
  const seat = seatIn(phrase);
  if (!seat) return <span className="line-clamp-2">{renderPhrase(theme, phrase)}</span>;
  return (
    <span className={clsx("flex items-center gap-x-[0.35em]", className)}>
      <SeatMarker seat={seat} />
      <bdi className="max-w-full truncate">{renderPhraseWithin(theme, phrase, width)}</bdi>
    </span>
  );
}

type MatrixProps = ScreenProps<Board & Pick<MatrixChart, "moments">>;

export function MatrixScreen({ chart, theme, width }: MatrixProps): ReactNode {
  const { rows, columns, cells, moments } = chart;
  const cueAt = (column: number): Cue | undefined => {
    const turn = moments?.[column];
    return turn === undefined ? undefined : { turn };
  };
  const wanted = rowLabelWidth(theme, [...rows, chart.rowLabel]) + theme.em;
  const labelWidth = Math.min(wanted, Math.max(theme.em * 9, width * 0.28));
  const tooltip = (row: Phrase, column: Phrase, cell?: MatrixCell | null): string =>
    renderPhrase(theme, [row, column, cell?.text].filter(Boolean).join(" · "));
  return (
    // A region that scrolls must be within the keyboard's reach.
    <div role="group" aria-label={chart.title} tabIndex={0} className="overflow-x-auto">
      <table
        className="w-full table-fixed border-separate border-spacing-[3px] text-center"
        style={{
          minWidth: labelWidth + columns.length * theme.em * 4.6,
          maxWidth: labelWidth + columns.length * theme.em * 14,
        }}
      >
        <thead className="align-bottom [&_th]:font-normal">
          {chart.columnLabel && (
            <tr>
              <td style={{ width: labelWidth }} />
              <th scope="colgroup" colSpan={columns.length} className="text-soft">
                {chart.columnLabel}
              </th>
            </tr>
          )}
          <tr>
            <th scope="col" style={{ width: labelWidth }} className="pr-2 text-right text-soft">
              {chart.rowLabel}
            </th>
            {columns.map((column, i) => (
              <th key={i} scope="col" title={renderPhrase(theme, column)}>
                <Label theme={theme} phrase={column} className="flex-col-reverse" />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, r) => (
            <tr key={r} className="h-[2em]">
              <th
                scope="row"
                title={renderPhrase(theme, row)}
                className="pr-2 text-right font-normal"
              >
                <Label
                  theme={theme}
                  phrase={row}
                  width={labelWidth - theme.em * 2}
                  className="flex-row-reverse"
                />
              </th>
              {columns.map((column, c) => {
                const cell = cells[r]?.[c];
                const label = tooltip(row, column, cell);
                return (
                  <td
                    key={c}
                    title={label}
                    style={cell ? styleOf(theme, cell) : undefined}
                    className="relative rounded bg-ink/[0.03] px-1 leading-tight"
                  >
                    {cell && <Label theme={theme} phrase={cell.text} />}
                    <CueLink
                      cue={cell?.cue ?? cueAt(c)}
                      label={`Replay ${label}`}
                      className="absolute inset-0 rounded hover:bg-ink/10"
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
