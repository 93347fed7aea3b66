// Why a bot says no. Nothing here reads a hand: a reason rests on the offer itself, and on what the
// whole table has seen. So it is the same whether or not the bot holds what was asked for.

import { isEqual } from "es-toolkit";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { HAND_LIMIT } from "../deck";
import type { Offer } from "../events";
import { EVEN_START } from "../options";
import type { Said } from "../wording/remarks";
import type { Cards } from "../scenario";
import { progress } from "../standing";
import type { View } from "../view";
import { hasDealtThisTurn, lastTurns, type Now } from "./recall";

/** One card can carry a seat this many steps. */
const NEAR_THE_GOAL = 2;
const ROUNDS_OF_GRIEVANCE = 2;

/** Null for a seat that hides its counts. */
export function stepsShort({ seats, options: { goal } }: View, seat: Seat): number | null {
  const { hidden, counts } = atSeat(seats, seat);
  return hidden || !counts ? null : 2 * goal - progress(counts, goal);
}

/** With the lowest goal everyone starts two steps short, and nobody is refused for that alone. */
export function isAtTheStart({ seats }: View, seat: Seat): boolean {
  const { hidden, counts } = atSeat(seats, seat);
  return !hidden && isEqual(counts, EVEN_START);
}

export const mayBeNearGoal = (view: View, seat: Seat): boolean =>
  (stepsShort(view, seat) ?? 0) <= NEAR_THE_GOAL && !isAtTheStart(view, seat);

/** A bot cannot read, so free words are nothing to it. */
export const offersNothing = ({
  give,
  promise,
}: Pick<Offer, "give"> & { promise?: { kind: string } }): boolean =>
  give.length === 0 && (!promise || promise.kind === "words");

/** The first reason that is true, from those that no better offer would mend to those that one might. */
export function groundsAgainst(now: Now, offer: Offer, cards: Cards): Said {
  const { view, seat: me } = now;
  const { from, give, take, promise, inReturn } = offer;
  const gain = give.length - take.length;
  if (atSeat(view.seats, gain > 0 ? me : from).handSize + Math.abs(gain) > HAND_LIMIT && gain !== 0)
    return { point: "hand-full" };
  if (atSeat(view.seats, from).hidden) return { point: "hiding" };
  if (mayBeNearGoal(view, from)) return { point: "near-goal" };
  if (promise?.kind === "words" || inReturn?.kind === "words") return { point: "unreadable" };
  if (promise && view.promises.some((each) => each.from === from && each.status === "broken"))
    return { point: "broke-word" };
  if (hasDealtThisTurn(now, from)) return { point: "just-dealt" };
  if (offersNothing(offer)) return { point: "nothing-offered" };
  if (gain < 0) return { point: give.length === 0 ? "on-credit" : "too-many" };
  if (isAhead(view, from)) return { point: "ahead" };
  return grievance(now, from, cards) ?? { point: take.length > 0 ? "other-card" : "other-promise" };
}

function isAhead(view: View, seat: Seat): boolean {
  const short = stepsShort(view, seat) ?? Infinity;
  return view.seats.every(
    (other) => other.seat === seat || short < (stepsShort(view, other.seat) ?? 0),
  );
}

function grievance({ view, seat: me, history }: Now, other: Seat, cards: Cards): Said | null {
  for (const notice of lastTurns(history, ROUNDS_OF_GRIEVANCE * view.seats.length).toReversed()) {
    if (notice.type !== "played" && notice.type !== "voted") continue;
    const { actor, target, card } = notice.play;
    if (notice.type === "played") {
      if (actor === other && target === me && cards[card].family === "force")
        return { point: "attacked", card };
    } else if (
      actor === me &&
      notice.tally.ballots?.some(({ seat, vote }) => seat === other && vote === "down")
    )
      return { point: "voted-down", card };
  }
  return null;
}
