// Plays a game's practice as a learner would.

import type { Move } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { LEARNER, type Advice } from "@/lib/engine/practice";
import { MOST_MOVES } from "@/lib/practice/limits";
import { Rehearsal } from "@/lib/practice/practice-game";
import type { PracticeSoFar } from "@/lib/practice/replay";

/** To the end, or for as many moves as a practice has room for. */
export function practise(game: Game, choose: (rehearsal: Rehearsal) => Move | undefined) {
  const rehearsal = new Rehearsal(game, "learner");
  const moves: PracticeSoFar["moves"] = [];
  const heard: Advice[] = [rehearsal.advice()];
  /** Each answer given, with the kind of its question and the coach's words at the time. */
  const lessons: { text: string; kind: string; choice: { type: string } }[] = [];
  const dealt = rehearsal.table.journal.of(LEARNER).length;
  for (;;) {
    let after = 0;
    for (; rehearsal.advance(); after++) heard.push(rehearsal.advice());
    if (!rehearsal.isLearnersMove || moves.length === MOST_MOVES) break;
    const move = choose(rehearsal);
    if (!move) throw new Error(`The coach suggests no move: ${rehearsal.advice().text}`);
    if (move.type === "answer") {
      const { kind } = rehearsal.table.prompts(LEARNER).find(({ id }) => id === move.prompt)!;
      lessons.push({ text: rehearsal.advice().text, kind, choice: move.choice as never });
    }
    const taken = rehearsal.request({ type: "move", move });
    if (!taken.ok) throw new Error(`${JSON.stringify(move)} was refused: ${taken.reason}`);
    moves.push({ after, request: { type: "move", move } });
    heard.push(rehearsal.advice());
  }
  return { table: rehearsal.table, moves, heard, lessons, dealt };
}

export const asCoached = (rehearsal: Rehearsal) => rehearsal.advice().move;
