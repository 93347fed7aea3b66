// A game as steps to move through. Each is one line of its history, with the table as that left it.

import jsonPatch, { type Operation } from "fast-json-patch";
import type { Game } from "@/lib/engine/game";
import { whoAll, type Line, type Phrase } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report";
import type { Reader } from "./measures/known";
import { stretchesOf } from "./measures/declared";

export interface Position {
  view: unknown;
  stage: string;
  /** The declared alliances that stand. */
  alliances: Phrase[];
}

export interface ReplayStep extends Line {
  turn: number;
  /** From the position before. A game's positions in full would be megabytes. */
  patch: Operation[];
}

export function replayOf(game: Game, record: TableRecord, reader: Reader): ReplayStep[] {
  const stretches = record.alliances
    .filter(({ secret }) => !secret || reader === "instructor")
    .flatMap((alliance) => stretchesOf(alliance).map((stretch) => ({ ...stretch, alliance })));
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
      stage: game.caption(view).stage,
      alliances: stretches
        .filter(({ from, to }) => from.event <= index && index < (to?.event ?? Infinity))
        .map(
          ({ alliance, members }) =>
            `${alliance.name}${alliance.secret ? ", in secret" : ""}: ${whoAll(members)}`,
        ),
    };
    const turn = game.turn?.(state) ?? game.round(state);
    steps.push({ ...game.word(notice), turn, patch: jsonPatch.compare(shown, position) });
    shown = position;
  });
  return steps;
}
