// The workbook's first sheet, for a reader who would rather not join the others by seat.

import type { Game, Outcome } from "@/lib/engine/game";
import type { ObjectiveMeasure } from "@/lib/engine/report/player-report";
import type { Dataset, TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { scoreColumn, UNFINISHED } from "./common-datasets";
import type { TableExportData } from "../export-data";

const columnOf = ({ name }: ObjectiveMeasure): string => name.toLowerCase().replaceAll(" ", "_");

function resultAt(seat: Seat, outcome: Outcome | null): string {
  if (!outcome || outcome.ending === UNFINISHED) return UNFINISHED;
  if (outcome.winners.length === 0) return "drew";
  return outcome.winners.includes(seat) ? "won" : "lost";
}

export function resultsSheet(game: Game, tables: TableExportData[]): Dataset {
  const { identity, objectiveMeasures } = game.report;
  const countsAt = (record: TableRecord): ObjectiveMeasure[] =>
    Object.values(objectiveMeasures(record));
  const namesAt = new Map(tables.map(({ record, names }) => [record.number, names]));
  const meanings = tables
    .slice(0, 1)
    .flatMap(({ record }) => countsAt(record))
    .map((count) => [columnOf(count), `The seat's ${count.name}, at the end or so far.`]);
  return {
    file: "results",
    columns: {
      seat: "The seat, from 1.",
      player: "Its player, named as on the slides.",
      result: `won, lost, drew (nobody at the table won), or ${UNFINISHED}.`,
      ...(identity && { role: "The seat's role, with its company if it has one." }),
      ...scoreColumn(game),
      ...Object.fromEntries(meanings),
    },
    rows(record) {
      const { number, state, events } = record;
      const counts = countsAt(record);
      return (namesAt.get(number) ?? []).map((player, index) => {
        const seat = index + 1;
        const { role, team } = identity?.(state, seat) ?? {};
        return {
          seat,
          player,
          result: resultAt(seat, game.outcome(state)),
          role: [role, team?.name].filter(Boolean).join(" at ") || null,
          score: game.outcome(state)?.scores?.[index] ?? null,
          ...Object.fromEntries(counts.map((count) => [columnOf(count), count.values[index]])),
          at: events.at(-1)?.at ?? null,
        };
      });
    },
  };
}
