// The files and sheets that every game has.

import type { Game, Outcome } from "@/lib/engine/game";
import type { Yardstick } from "@/lib/engine/personal";
import type { Dataset, TableRecord } from "@/lib/engine/report";
import type { Seat } from "@/lib/engine/seat";

const UNFINISHED = "unfinished";

export function tablesDataset(game: Game): Dataset {
  const endings = { ...game.report.endings, [UNFINISHED]: "the game had not ended" };
  const meanings = Object.entries(endings).map(([ending, meaning]) => `${ending}: ${meaning}`);
  return {
    file: "tables.csv",
    columns: {
      game: "The game played.",
      seats: "The number of seats.",
      turns: "The turns or rounds that were played to their end.",
      ending: `How the game ended. ${meanings.join("; ")}.`,
      winners: "The winning seats, joined by a space.",
    },
    rows({ state, participants, events }) {
      const outcome = game.outcome(state);
      return [
        {
          game: game.about.id,
          seats: participants.length,
          turns: game.report.turns(state),
          ending: outcome?.ending ?? UNFINISHED,
          winners: outcome?.winners.join(" ") ?? null,
          at: events.at(-1)?.at ?? null,
        },
      ];
    },
  };
}

export function seatsDataset(game: Game): Dataset {
  return {
    file: "seats.csv",
    columns: {
      seat: "The seat, from 1.",
      participant: "Who held the seat: a name, a pseudonym, or a bot's style.",
      role: "The seat's role, in a game that deals roles.",
      company: "The seat's company, in a game that has companies.",
    },
    rows: ({ state, participants, events }) =>
      participants.map((participant, index) => ({
        seat: index + 1,
        participant,
        ...(game.report.identity?.(state, index + 1) ?? { role: null, company: null }),
        at: events[0]?.at ?? null,
      })),
  };
}

/** The workbook's first sheet, for a reader who would rather not join the others by seat. */
export function resultsDataset(game: Game, example: TableRecord): Dataset {
  const countsOf = (record: TableRecord): [string, Yardstick][] =>
    Object.values(game.report.yardsticks(record)).map((each) => [
      each.name.toLowerCase().replaceAll(" ", "_"),
      each,
    ]);
  const meanings = countsOf(example).map(([column, { name }]) => [
    column,
    `The seat's ${name}, when the game ended or was exported.`,
  ]);
  return {
    file: "results.csv",
    columns: {
      seat: "The seat, from 1.",
      participant: "Who held the seat: a name, a pseudonym, or a bot's style.",
      result: `won, lost, drew (nobody at the table won), or ${UNFINISHED}.`,
      ...Object.fromEntries(meanings),
    },
    rows(record) {
      const outcome = game.outcome(record.state);
      const counts = countsOf(record);
      return record.participants.map((participant, index) => ({
        seat: index + 1,
        participant,
        result: resultAt(index + 1, outcome),
        ...Object.fromEntries(
          counts.map(([column, { values }]) => [column, values[index] ?? null]),
        ),
        at: record.events.at(-1)?.at ?? null,
      }));
    },
  };
}

function resultAt(seat: Seat, outcome: Outcome | null): string {
  if (!outcome || outcome.ending === UNFINISHED) return UNFINISHED;
  if (outcome.winners.length === 0) return "drew";
  return outcome.winners.includes(seat) ? "won" : "lost";
}
