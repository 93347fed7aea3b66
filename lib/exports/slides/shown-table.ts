import { groupsOf, optionsLabel } from "@/lib/analysis/compare/groups";
import { resultOf } from "@/lib/analysis/results";
import { renderPhrase, type ChartTheme } from "@/lib/charts/layout/shape";
import type { Game } from "@/lib/engine/game";
import type { Seat } from "@/lib/engine/seat";
import type { TableExportData } from "../export-data";
import { slideTheme } from "./chart-slide";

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
}

export function shownTables(game: Game, tables: TableExportData[]): ShownTable[] {
  const groups = groupsOf(
    game,
    tables.map(({ record }) => record),
  );
  return tables.map((table) => {
    const { record, names } = table;
    const theme = slideTheme(names);
    const { stage, ending } = resultOf(game, record);
    const own = groups.find(({ records }) => records.includes(record));
    return {
      ...table,
      number: record.number,
      theme,
      stage,
      result: renderPhrase(theme, ending ?? "Still playing"),
      group: own && groups.length > 1 ? optionsLabel(own, groups) : null,
      winners: game.outcome(record.state)?.winners ?? [],
    };
  });
}
