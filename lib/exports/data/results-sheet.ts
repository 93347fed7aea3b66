// The workbook's first sheet, for a reader who would rather not join the others by seat.

import type { Game, Outcome } from "@/lib/engine/game";
import type { ObjectiveMeasure } from "@/lib/engine/report/player-report";
import type { Dataset, TableRecord } from "@/lib/engine/report/report";
import type { Seat } from "@/lib/engine/seat";
import { scoreColumn, UNFINISHED } from "./common-datasets";
import type { TableExportData } from "../export-data";

const columnOf = ({ name, column }: ObjectiveMeasure): string =>
  column ?? name.toLowerCase().replaceAll(" ", "_");

function resultAt(seat: Seat, outcome: Outcome | null): string {
  if (!outcome || outcome.ending === UNFINISHED) return UNFINISHED;
  if (outcome.winners.length === 0) return "drew";
  return outcome.winners.includes(seat) ? "won" : "lost";
}

interface Holder {
  player: string;
  from_turn: number;
  /** Null for whoever had the seat last. A bot that stood in for them does not end their time. */
  to_turn: number | null;
}

/** The people who shared a seat, with the one who gets its result last. Otherwise, its one name. */
function holdersOf({ occupants = [] }: TableRecord, seat: Seat, name: string): Holder[] {
  const all = occupants.filter((each) => each.seat === seat);
  const people = all.filter(({ bot }) => !bot);
  const names = people.map((each) => each.name);
  const distinct = names.filter((player, index) => names.lastIndexOf(player) === index);
  if (distinct.length === 0) return [{ player: name, from_turn: 1, to_turn: null }];
  return distinct.map((player) => {
    const next = all[all.findLastIndex((each) => each.name === player) + 1];
    return {
      player,
      from_turn: people.find((each) => each.name === player)?.since?.turn ?? 1,
      to_turn: player === distinct.at(-1) ? null : (next?.since?.turn ?? null),
    };
  });
}

const SITTING = {
  from_turn: "The turn or round in which they first had the seat.",
  to_turn: "The one in which they left it for good. Empty for whoever had it last.",
};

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
      player: "Its player. People who shared a seat have a row each.",
      result: `won, lost, drew (nobody at the table won), ${UNFINISHED}, or left (the seat and its result went to someone else).`,
      ...(identity && { role: "The seat's role, with its company if it has one." }),
      ...scoreColumn(game),
      ...Object.fromEntries(meanings),
      ...(tables.some(({ record }) => record.occupants?.length) && SITTING),
    },
    rows(record) {
      const { number, state, events } = record;
      const counts = countsAt(record);
      return (namesAt.get(number) ?? []).flatMap((name, index) => {
        const seat = index + 1;
        const { role, team } = identity?.(state, seat) ?? {};
        const outcome = {
          result: resultAt(seat, game.outcome(state)),
          score: game.outcome(state)?.scores?.[index] ?? null,
          ...Object.fromEntries(counts.map((count) => [columnOf(count), count.values[index]])),
        };
        return holdersOf(record, seat, name).map((holder) => ({
          seat,
          ...holder,
          role: [role, team?.name].filter(Boolean).join(" at ") || null,
          ...(holder.to_turn === null ? outcome : { result: "left" }),
          at: events.at(-1)?.at ?? null,
        }));
      });
    },
  };
}
