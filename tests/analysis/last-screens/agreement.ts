// What a stopped table's players last saw, and all that the debrief makes of that table.

import type { PersonalReport } from "@/lib/analysis/personal/report";
import type { TableDebrief } from "@/lib/analysis/screen";
import type { Chart } from "@/lib/charts/kinds";
import type { GameTypes } from "@/lib/engine/game";

export interface Seen<T extends GameTypes> {
  /** One a seat. */
  views: T["view"][];
  /** All that each seat was told on the way. */
  histories: T["notice"][][];
}

export interface Told {
  table: TableDebrief;
  findings: Chart[];
  /** A file's rows, or with `results` those of the workbook's first sheet. */
  rows(file: string): Record<string, string>[];
  /** One a seat. */
  reports: PersonalReport[];
}

/** Throws where the two differ. It knows nothing of a game's account. */
export type Agreement<T extends GameTypes> = (seen: Seen<T>, told: Told) => void;

export function chartIn<Kind extends Chart["kind"]>(charts: Chart[], id: string, kind: Kind) {
  return charts.find(
    (each): each is Extract<Chart, { kind: Kind }> => each.id === id && each.kind === kind,
  );
}

export const sum = (values: (number | null | undefined)[]) =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);
