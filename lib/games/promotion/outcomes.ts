// What may come of a card, before anyone has voted, joined or rolled.

import { atSeat, type Seat } from "@/lib/engine/seat";
import { target, you, type Effect, type Stake } from "./card";
import type { About } from "./notice";
import type { Cards } from "./scenario";
import { hasWon, type Counts } from "./standing";

/** Every way in which a card that stands can come out. */
export function outcomesOf(effect: Effect): Stake[][] {
  switch (effect.type) {
    case "certain":
      return [effect.stakes];
    case "table-vote":
      return effect.byUps.map((amount) => [you(effect.track, amount)]);
    case "leaders-vote":
      return [-1, 0, 1].map((amount) => [you(effect.track, amount)]);
    case "die":
      return effect.byRoll.map((amount) => [you(effect.track, amount)]);
    case "duel":
      return [-1, 1].map((amount) => [you(effect.track, amount), target(effect.track, -amount)]);
    case "open-join":
      return [effect.joined, []];
    case "partner-join":
      return [effect.joined, effect.declined];
    case "counterable":
      return [effect.stands, effect.countered];
    case "hand-over":
    case "block":
      return [[]];
  }
}

/** Who could win by this play. `counts` has each seat's, or null where they are not known. */
export function possibleWinners(
  play: About,
  cards: Cards,
  counts: readonly (Counts | null)[],
  goal: number,
): Seat[] {
  const outcomes = outcomesOf(cards[play.card].effect);
  const wins = (side: Stake["who"], { power, status }: Counts): boolean =>
    outcomes.some((stakes) => {
      const after = { power, status };
      for (const stake of stakes) if (stake.who === side) after[stake.track] += stake.amount;
      return hasWon(after, goal);
    });
  return [play.actor, play.target].flatMap((seat) => {
    const known = seat !== null && atSeat(counts, seat);
    return known && wins(seat === play.actor ? "you" : "target", known) ? [seat] : [];
  });
}
