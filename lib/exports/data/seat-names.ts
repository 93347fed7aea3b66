// In the workbook, a name stands beside each seat, so that a reader need not look it up.

import type { Cell, Dataset, Row, TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { TableExportData } from "../export-data";

/** The columns that hold one seat, and those that hold several, joined by a space. */
const ONE_SEAT = ["seat", "voter", "from", "to", "target", "partner", "against", "scapegoat"];
const SEVERAL_SEATS = ["members", "benched", "winners"];

function nameColumn(column: string): string | null {
  if (ONE_SEAT.includes(column)) return `${column}_name`;
  return SEVERAL_SEATS.includes(column) ? `${column}_names` : null;
}

/** Undefined where the seat never changed hands. */
function holderOf(record: TableRecord, seat: Seat, column: string, row: Row): string | undefined {
  const holders = record.occupants?.filter((each) => each.seat === seat) ?? [];
  // A win goes to the last person in the seat, even if a bot saw out the game for them.
  if (column === "winners") return holders.findLast(({ bot }) => !bot)?.name;
  const at = Number(row[`${column}_at`] ?? row.at);
  return holders.findLast(({ since }) => !since || (since.at ?? 0) <= at)?.name;
}

export function withSeatNames(datasets: Dataset[], tables: TableExportData[]): Dataset[] {
  const byNumber = new Map(tables.map((table) => [table.record.number, table]));

  function namesIn(record: TableRecord, column: string, row: Row): Cell {
    const { names = [], withheld = [] } = byNumber.get(record.number) ?? {};
    const seats = `${row[column] ?? ""}`.split(" ").filter(Boolean).map(Number);
    const named = seats.map((seat) =>
      withheld.includes(seat)
        ? "(withheld)"
        : (holderOf(record, seat, column, row) ?? names[seat - 1]),
    );
    return named.join("; ") || null;
  }

  return datasets.map((dataset): Dataset => {
    const all = Object.keys(dataset.columns);
    if (all.some((column) => column.endsWith("participant"))) return dataset;
    const added = new Map(
      all.flatMap((column) => {
        const name = nameColumn(column);
        return name ? [[column, name] as const] : [];
      }),
    );
    const columns = Object.entries(dataset.columns).flatMap((entry): [string, string][] => {
      const name = added.get(entry[0]);
      return name
        ? [entry, [name, "Who sat there at the time. Only the workbook has this."]]
        : [entry];
    });
    return {
      ...dataset,
      columns: Object.fromEntries(columns),
      rows: (record) =>
        dataset.rows(record).map((row) => ({
          ...row,
          ...Object.fromEntries(
            [...added].map(([column, name]) => [name, namesIn(record, column, row)]),
          ),
        })),
    };
  });
}
