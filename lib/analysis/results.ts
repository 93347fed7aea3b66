// How games ended, in the same words on the page and on the slides.

import { countBy } from "es-toolkit";
import type { Game } from "@/lib/engine/game";
import { counted, listOf, who, type Phrase } from "@/lib/engine/phrase";
import { STOPPED_EARLY, type TableRecord } from "@/lib/engine/report/report";
import { namedAtEnd } from "@/lib/engine/report/named-at";
import { stepName } from "./table/bookmarks";

export interface GameResult {
  /** How far the game got, such as "Turn 54". */
  stage: string;
  /** How it ended, or where it stood when it was stopped. Null while it is being played. */
  ending: Phrase | null;
}

export function resultOf(
  game: Game,
  record: Pick<TableRecord, "state" | "stopped" | "occupants">,
): GameResult {
  const { state, stopped } = record;
  const outcome = game.outcome(state);
  const { stage, doing } = game.caption(game.view(state, "public"), outcome);
  if (stopped) {
    const { text } = game.progress(game.view(state, "instructor"));
    const played = counted(game.report.turns(state), stepName(game).toLowerCase());
    const stood = text === played ? "" : ` ${namedAtEnd(record, text)}`;
    return { stage: played, ending: `${STOPPED_EARLY}.${stood}` };
  }
  if (!outcome) return { stage, ending: null };
  const ending = game.report.result?.(state) ?? doing;
  const scores = outcome.scores?.map((score, index) => `${who(index + 1)} ${score}`);
  const scored = scores && `${ending}. Scores, in ${game.about.scoreUnit}: ${listOf(scores)}`;
  return { stage, ending: namedAtEnd(record, scored ?? ending) };
}

/** Each way that a game ended, as a clause, and at how many tables. The commonest comes first. */
export function endingCounts(game: Game, states: TableRecord["state"][]): [string, number][] {
  const counts = countBy(states, (state) => {
    const ending = game.outcome(state)?.ending;
    if (!ending) return "the game had not ended";
    return game.report.endings[ending] ?? `the ending was “${ending}”`;
  });
  return Object.entries(counts).sort(([, a], [, b]) => b - a);
}

export function endingsOf(game: Game, states: TableRecord["state"][]): string[] {
  return endingCounts(game, states).map(
    ([words, count]) =>
      `At ${states.length === 1 ? "the one table" : `${count} of ${states.length} tables`}, ${words}.`,
  );
}
