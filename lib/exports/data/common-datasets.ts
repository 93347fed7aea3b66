import type { Game } from "@/lib/engine/game";
import type { Dataset } from "@/lib/engine/report/report";

export const UNFINISHED = "unfinished";

export function tablesDataset(game: Game): Dataset {
  const endings = { ...game.report.endings, [UNFINISHED]: "the game had not ended" };
  const meanings = Object.entries(endings).map(([ending, meaning]) => `${ending}: ${meaning}`);
  return {
    file: "tables.csv",
    columns: {
      game: "The game played.",
      seats: "The number of seats.",
      turns: "The turns or rounds played. In an unfinished game, the last may have been cut short.",
      ending: `How the game ended. ${meanings.join("; ")}.`,
      winners: "The winning seats, joined by a space.",
      stopped:
        "1 when the instructor stopped the game. An unfinished game with 0 was still in play.",
      ...(game.paper && {
        paper:
          "1 when the table played with paper cards. Other files have only what its scorekeeper recorded, so an empty cell or a missing row means unknown, and not none. Each file's table column says what it has.",
      }),
    },
    rows({ state, participants, events, stopped = false, paper = false }) {
      const outcome = game.outcome(state);
      return [
        {
          game: game.about.id,
          seats: participants.length,
          turns: game.report.turns(state),
          ending: outcome?.ending ?? UNFINISHED,
          winners: outcome?.winners.join(" ") ?? null,
          stopped,
          paper,
          at: events.at(-1)?.at ?? null,
        },
      ];
    },
  };
}

/** The `score` column, which only a game with scores has. */
export const scoreColumn = ({ about: { scoreUnit } }: Game): Record<string, string> =>
  scoreUnit ? { score: `The seat's score, in ${scoreUnit}. Empty until the game has ended.` } : {};

export function seatsDataset(game: Game): Dataset {
  return {
    file: "seats.csv",
    columns: {
      seat: "The seat, from 1.",
      participant: "Who held the seat: a name, a pseudonym, or a bot's style.",
      role: "The seat's role, in a game that deals roles.",
      company: "The seat's company, in a game that has companies.",
      ...scoreColumn(game),
      person: "1 when a person has held the seat, even one who never acted.",
    },
    rows: ({ state, participants, events, held = [] }) =>
      participants.map((participant, index) => {
        const { role = null, team } = game.report.identity?.(state, index + 1) ?? {};
        const score = game.outcome(state)?.scores?.[index] ?? null;
        const at = events[0]?.at ?? null;
        return {
          seat: index + 1,
          participant,
          role,
          company: team?.id ?? null,
          score,
          person: held.includes(index + 1),
          at,
        };
      }),
  };
}
