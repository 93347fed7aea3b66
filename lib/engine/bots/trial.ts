// Games that bots play to show how a scenario goes. The seeds are fixed, so that a change in the
// figures comes from a change in the scenario.

import type { Game } from "../game";
import { seededRandom } from "../random";
import type { TableRecord } from "../report/report";
import type { Length } from "../optional/slot";
import { dealStyles, MIXED_STYLE } from "./bot";
import { LAST_ROUND, playOut } from "./playout";

export interface TrialTable {
  seats: number;
  options: unknown;
}

export function playTrialGame(game: Game, table: TrialTable, number: number): TableRecord {
  const random = seededRandom(number);
  const styles = dealStyles(game, MIXED_STYLE, table.seats, random);
  return playOut(game, { number, options: table.options, styles, random });
}

export function trialLength(game: Game, table: TrialTable, number: number): Length {
  const { state } = playTrialGame(game, table, number);
  return game.round(state) >= LAST_ROUND ? null : game.report.turns(state);
}
