import type { Seat } from "@/lib/engine/seat";
import type { Stake } from "../card";
import { lossExcludes } from "../standing";
import { currentPlay, isExcluded, playerAt, type State } from "../state";
import type { Step } from "../types";

export function targetOf(state: State): Seat {
  const { target, card } = currentPlay(state);
  if (target === null) throw new Error(`${card} names no target.`);
  return target;
}

/** Pays out a card's stakes all at once, each judged on the counts from before the card. */
export function payOut(step: Step, stakes: readonly Stake[]): void {
  const before = step.state;
  const changes = stakes
    .filter(({ amount }) => amount !== 0)
    .map(({ who, track, amount }) => {
      const seat = who === "you" ? currentPlay(before).actor : targetOf(before);
      const held = playerAt(before, seat)[track];
      return { seat, track, amount, moved: Math.max(0, held + amount) - held };
    });
  if (changes.length === 0) return;
  step.emit({ type: "counts-changed", changes });

  for (const { seat, track, amount } of changes) {
    const cannotPay =
      amount < 0 && lossExcludes(playerAt(before, seat), track, before.options.exclusion);
    // A further loss does not lengthen an exclusion.
    if (cannotPay && !isExcluded(step.state, seat)) {
      step.emit({ type: "seat-excluded", seat, through: before.turn + before.players.length });
    }
  }
}
