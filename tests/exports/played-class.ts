// What a class's documents are made from, for games that bots played as if they were people.

import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import type { TableStatus } from "@/lib/engine/report/report";
import type { ExportData, TableExportData } from "@/lib/exports/export-data";
import { scenarioOf } from "../support/games";

const FIRST = "Amara Ben Chloe Dev Elif Femi Greta Hugo Ines Jonas Kiran Lena Mateo".split(" ");
const LAST = "Okafor Smith Rossi Patel Kaya Novak Berg Silva Tanaka Weber Diaz".split(" ");

export function playedTables(
  game: Game,
  count: number,
  seed = 1,
  seats = game.about.seats.preferred[0]!,
) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index): TableExportData => {
    const styles = dealStyles(game, "mixed", seats, random);
    const options = game.options.parse({});
    const record = playOut(game, { number: index + 1, options, styles, random });
    const names = styles.map(
      (_, seat) => `${FIRST[(seat + index * 5) % 13]} ${LAST[(seat + index) % 11]}`,
    );
    return {
      record: { ...record, participants: names },
      names,
      status: "finished",
      simulated: false,
    };
  });
}

/** The table as it stood after that share of its events. */
export function cutShort(game: Game, table: TableExportData, status: TableStatus, share = 0.6) {
  const { record, names } = table;
  const events = record.events.slice(0, Math.floor(record.events.length * share));
  const state = events.reduce(
    (state, { event }) => game.evolve(state, event),
    game.initial(names.length, record.options),
  );
  return {
    ...table,
    status,
    record: { ...record, events, state, stopped: status === "stopped" },
  } as TableExportData;
}

export const classOf = (game: Game, tables: TableExportData[]): ExportData => ({
  game: game.about.id,
  scenario: scenarioOf(game),
  title: "Week 3",
  simulated: false,
  tables,
});
