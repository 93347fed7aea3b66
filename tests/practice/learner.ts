// Plays a game's practice as a learner would.

import type { Move } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { LEARNER, type Advice } from "@/lib/engine/optional/practice";
import { MOST_MOVES } from "@/lib/practice/limits";
import { PracticeGame } from "@/lib/practice/practice-game";
import type { PracticeSoFar } from "@/lib/practice/replay";

/** To the end, or for as many moves as a practice has room for. */
export function practise(game: Game, choose: (practiceGame: PracticeGame) => Move | undefined) {
  const practiceGame = new PracticeGame(game, "learner");
  const moves: PracticeSoFar["moves"] = [];
  const heard: Advice[] = [practiceGame.advice()];
  /** Each answer given, with the kind of its question and the coach's words at the time. */
  const lessons: { text: string; kind: string; choice: { type: string } }[] = [];
  const dealt = practiceGame.table.journal.of(LEARNER).length;
  for (;;) {
    let after = 0;
    for (; practiceGame.advance(); after++) heard.push(practiceGame.advice());
    if (!practiceGame.isLearnersMove || moves.length === MOST_MOVES) break;
    const move = choose(practiceGame);
    if (!move) throw new Error(`The coach suggests no move: ${practiceGame.advice().text}`);
    if (move.type === "answer") {
      const { kind } = practiceGame.table.prompts(LEARNER).find(({ id }) => id === move.prompt)!;
      lessons.push({ text: practiceGame.advice().text, kind, choice: move.choice as never });
    }
    const taken = practiceGame.request({ type: "move", move });
    if (!taken.ok) throw new Error(`${JSON.stringify(move)} was refused: ${taken.reason}`);
    moves.push({ after, request: { type: "move", move } });
    heard.push(practiceGame.advice());
  }
  return { table: practiceGame.table, moves, heard, lessons, dealt };
}

export const asCoached = (practiceGame: PracticeGame) => practiceGame.advice().move;
