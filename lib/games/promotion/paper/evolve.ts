import { atSeat, seatsUpTo } from "@/lib/engine/seat";
import { RACE_TURNS } from "../evolve";
import { EVEN_START, type Options } from "../options";
import type { Cards } from "../scenario";
import { progress } from "../standing";
import { initialState } from "../state";
import { nextSeat, scoredTurns, startingScores, type SheetTurn } from "./sheet";
import type { PaperEvent, PaperState } from "./types";

export function initial(seatCount: number, options: Options, cards: Cards): PaperState {
  const starts = seatsUpTo(seatCount).map((seat) => options.starts?.[seat - 1] ?? EVEN_START);
  const sheet = { keeper: null, starts, turns: [], edition: 0, lastTurn: null };
  return withTurns({ ...initialState(seatCount, options, cards), sheet, events: 0 }, []);
}

export function evolve(before: PaperState, event: PaperEvent): PaperState {
  const state = { ...before, events: before.events + 1 };
  const { sheet, events } = state;
  const { turns } = sheet;
  switch (event.type) {
    case "sheet-opened":
      return state;
    case "keeper-changed":
      return { ...state, sheet: { ...sheet, keeper: event.seat } };
    case "turn-recorded":
      return withTurns(
        state,
        turns.toSpliced(event.number - 1, 0, { ...event.turn, event: events }),
      );
    case "turn-mended": {
      const mended = { ...event.turn, event: turns[event.number - 1]?.event ?? events };
      return withTurns(state, turns.with(event.number - 1, mended));
    }
    case "turn-removed":
      return withTurns(state, turns.toSpliced(event.number - 1, 1));
    case "last-round-called": {
      const { length } = sheet.starts;
      const lastTurn = Math.ceil(state.turn / length) * length;
      return { ...state, lastRound: true, sheet: { ...sheet, lastTurn } };
    }
    case "game-ended":
      return {
        ...state,
        turn: turns.length,
        outcome: { ending: event.ending, winners: event.winners },
      };
  }
}

function withTurns(state: PaperState, turns: SheetTurn[]): PaperState {
  const { goal, exclusion } = state.options;
  const sheet = { ...state.sheet, turns, edition: state.sheet.edition + 1 };
  const scores = [
    startingScores(sheet),
    ...scoredTurns(sheet, exclusion).map(({ after }) => after),
  ];
  return {
    ...state,
    sheet,
    players: state.players.map((player, index) => ({
      ...player,
      ...atSeat(scores.at(-1) ?? [], index + 1),
    })),
    turn: turns.length + 1,
    turnsEnded: turns.length,
    // No seat is 0, so none is shown as playing until the order is known.
    active: nextSeat(sheet) ?? 0,
    race: scores
      .slice(-RACE_TURNS - 1)
      .map((all) => all.map((score) => ({ progress: progress(score, goal), hidden: false }))),
  };
}
