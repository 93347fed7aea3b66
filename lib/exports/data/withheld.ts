// Leaves out of research data the seats of people who did not agree to be in it.

import type { Dataset, Row } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import type { TableExportData } from "../export-data";

/** The columns that say whose row it is. A row with none of them is about its whole table. */
export const OWNER_COLUMNS = ["seat", "voter", "from", "members"];

const WITHHELD =
  "1 when someone who held the seat did not agree to research use, or was erased. The seat then has no rows of its own in any other file.";

const UNNAMED = { participant: null, role: null, company: null };

function isOwnedBy(seats: Seat[], row: Row): boolean {
  const owners = OWNER_COLUMNS.flatMap((column) => `${row[column] ?? ""}`.split(" "));
  return seats.some((seat) => owners.includes(`${seat}`));
}

export function withholding(datasets: Dataset[], tables: TableExportData[]): Dataset[] {
  if (!tables.some(({ withheld }) => withheld)) return datasets;
  const byTable = new Map(tables.map(({ record, withheld }) => [record.number, withheld]));
  return datasets.map((dataset): Dataset => {
    const isSeats = dataset.file === "seats.csv";
    return {
      ...dataset,
      columns: { ...dataset.columns, ...(isSeats && { withheld: WITHHELD }) },
      rows: (record) =>
        dataset.rows(record).flatMap((row): Row[] => {
          const withheld = isOwnedBy(byTable.get(record.number) ?? [], row);
          if (isSeats) return [{ ...row, ...(withheld && UNNAMED), withheld }];
          return withheld ? [] : [row];
        }),
    };
  });
}
