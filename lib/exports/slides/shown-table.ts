import type { Chart } from "@/lib/charts/kinds";
import type { Seat } from "@/lib/engine/seat";
import type { TableExportData } from "../export-data";
import type { ChartTheme } from "@/lib/charts/layout/shape";

/** A table as the deck speaks of it. */
export interface ShownTable extends TableExportData {
  number: number;
  /** Knows the table's names. */
  theme: ChartTheme;
  /** Such as "Turn 54". */
  stage: string;
  /** How it ended, or that it has not. */
  result: string;
  /** In an experiment, the options that set it apart. */
  group: string | null;
  winners: Seat[];
  /** Its first chart. */
  chart: Chart | undefined;
}

/** Such as "Tables 13 to 24". */
export function rangeOf(tables: ShownTable[]): string {
  const [first, last] = [tables[0]?.number, tables.at(-1)?.number];
  return first === last ? `Table ${first}` : `Tables ${first} to ${last}`;
}
