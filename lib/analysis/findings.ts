import type { Game } from "@/lib/engine/game";
import type { Finding } from "@/lib/engine/report/finding";
import { experimentCharts } from "./compare/charts";
import { feltFindings, type RatedTable } from "./survey/felt";
import { unranked } from "@/lib/engine/report/findings";

/** All that is found of a class, strongest first. An experiment was run to be seen, so it leads. */
export function rankedFindings(game: Game, tables: RatedTable[]): Finding[] {
  const records = tables.map(({ record }) => record);
  return [
    experimentCharts(game, records).map(unranked),
    [...game.report.findings(records), ...feltFindings(game, tables).map(unranked)],
  ].flatMap((findings) => findings.toSorted((a, b) => b.strength - a.strength));
}
