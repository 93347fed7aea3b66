// What a bot reads back from its history, to know what has lately been said and done.

import type { Situation } from "@/lib/engine/bots/bot";
import type { Seat } from "@/lib/engine/seat";
import type { Offer } from "../events";
import type { Notice } from "../notice";
import type { Promotion } from "../types";

export type Now = Situation<Promotion>;

/** The notices from the start of the last so many plays and passes. */
export function lastTurns(history: readonly Notice[], count: number): readonly Notice[] {
  let start = history.length;
  for (let found = 0; start > 0 && found < count;) {
    const type = history[--start]?.type;
    if (type === "played" || type === "passed") found++;
  }
  return history.slice(start);
}

/** Those that this seat made or was made, whatever came of them. */
export function offersThisTurn({ history, view }: Now): Offer[] {
  return lastTurns(history, 2).flatMap((notice) =>
    notice.type === "offered" && notice.turn === view.turn ? notice.offer : [],
  );
}

/** The table is told of every trade and promise, so this is no secret. */
export function hasDealtThisTurn({ seat: me, history, view }: Now, other: Seat): boolean {
  const isOursNow = ({ turn, from, to }: { turn: number; from: Seat; to: Seat }): boolean =>
    turn === view.turn && ((from === me && to === other) || (from === other && to === me));
  return (
    view.promises.some(isOursNow) ||
    lastTurns(history, 2).some((notice) => notice.type === "traded" && isOursNow(notice))
  );
}
