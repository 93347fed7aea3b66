import type { Game } from "@/lib/engine/game";
import type { Finding } from "@/lib/engine/report/finding";
import { experimentFindings } from "./compare/experiment";
import { feltFindings, type RatedTable } from "./survey/felt";

/** All that is found of a class, strongest first. An experiment was run to be seen, so it leads. */
export function rankedFindings(game: Game, tables: RatedTable[]): Finding[] {
  const records = tables.map(({ record }) => record);
  return [
    experimentFindings(game, records),
    [...game.report.findings(records), ...feltFindings(game, tables)],
  ].flatMap((findings) => findings.toSorted((a, b) => b.strength - a.strength));
}
