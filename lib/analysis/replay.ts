// A game as steps to move through. Each is one line of its history, with the table as that left it.

import type { Cue } from "@/lib/charts/description";
import type { Game } from "@/lib/engine/game";
import { whoAll, type Line, type Phrase } from "@/lib/engine/phrase";
import type { Board, TableRecord } from "@/lib/engine/report/report";
import { turnOrRound } from "@/lib/engine/turn";
import { patchBetween, type Patch } from "@/lib/patch";
import type { Lineup } from "@/lib/tables/seats/occupancy";
import type { Reader } from "./measures/known";
import { stretchesOf } from "./measures/declared";

export interface Position {
  view: unknown;
  board: Board | null;
  stage: string;
  /** The declared alliances that stand. */
  alliances: Phrase[];
}

export interface ReplayStep extends Line {
  turn: number;
  /** How many of the game's events had happened. */
  event: number;
  /** Who sat at the table then. */
  lineup: Lineup;
  /** The change from the previous position. A game's positions in full would take megabytes. */
  patch?: Patch;
}

export function replayOf(game: Game, record: TableRecord, reader: Reader): ReplayStep[] {
  const stretches = record.alliances
    .filter(({ secret }) => !secret || reader === "instructor")
    .flatMap((alliance) => stretchesOf(alliance).map((stretch) => ({ ...stretch, alliance })));
  const handovers = record.occupants?.flatMap(({ since }) => since ?? []) ?? [];
  const steps: ReplayStep[] = [];
  let state = game.initial(record.participants.length, record.options);
  let shown: Position | object = {};

  record.events.forEach(({ event }, index) => {
    state = game.evolve(state, event);
    const notice = game.notice(event, state, reader);
    if (notice === null) return;
    const view = game.view(state, reader);
    const position: Position = {
      view,
      board: game.report.board?.(view) ?? null,
      stage: game.caption(view, game.outcome(state)).stage,
      alliances: stretches
        .filter(({ from, to }) => from.event <= index && index < (to?.event ?? Infinity))
        .map(
          ({ alliance, members }) =>
            `${alliance.name}${alliance.secret ? ", in secret" : ""}: ${whoAll(members)}`,
        ),
    };
    const turn = turnOrRound(game, state);
    const lineup = handovers.filter(({ event }) => event <= index).length;
    const patch = patchBetween(shown, position);
    steps.push({ ...game.word(notice), turn, event: index + 1, lineup, patch });
    shown = position;
  });
  return steps;
}

/** The steps that a cue stands for, in order. A turn stands for its last. */
export function stepsCued(steps: ReplayStep[], cue: Cue): number[] {
  const found =
    "turn" in cue
      ? [steps.findLastIndex(({ turn }) => turn <= cue.turn)]
      : cue.events.map((wanted) => steps.findLastIndex(({ event }) => event <= wanted));
  return [...new Set(found.map((step) => Math.max(0, step)))].sort((a, b) => a - b);
}
