// The offers that a bot makes of its own accord: one a turn at most.

import { maxBy } from "es-toolkit";
import { atSeat } from "@/lib/engine/seat";
import { ALL_CARDS, HAND_LIMIT, type Card } from "../deck";
import type { OfferAct } from "../moves";
import { bidForVote, dealToOffer } from "./dealing";
import { mayBeNearGoal } from "./grounds";
import { FRESH_CARD, spareOf, worthOfCard } from "./judge";
import type { Colleague, Outlook } from "./outlook";
import { hasDealtThisTurn, lastTurns, offersThisTurn, type Now } from "./recall";
import type { Temperament } from "./temperament";

/** A seat that said no is left alone for this long. */
const ROUNDS_AFTER_A_NO = 3;
/** A gift goes to a seat liked this much, from a hand at least this large. */
const GIFT = { liking: 0.7, hand: 5, chance: 0.5 };

function approachableSeats(now: Now, { me, colleagues }: Outlook): Colleague[] {
  if (offersThisTurn(now).some(({ from }) => from === me)) return [];
  const refusers = lastTurns(now.history, ROUNDS_AFTER_A_NO * colleagues.length).flatMap(
    (notice) =>
      notice.type === "offer-ended" && notice.offer.from === me && notice.end !== "replaced"
        ? notice.offer.to
        : [],
  );
  return colleagues.filter(
    ({ seat, shunned }) =>
      seat !== me && !shunned && !refusers.includes(seat) && !hasDealtThisTurn(now, seat),
  );
}

/** Nobody would sell their vote to a seat that is near the goal, so such a seat does not ask. */
export function lobbyingOffer(now: Now, outlook: Outlook): OfferAct | null {
  if (mayBeNearGoal(now.view, outlook.me)) return null;
  return bidForVote(now.view, outlook, approachableSeats(now, outlook), now.random);
}

/** On its turn: an exchange of promises, a gift to a friend, or a spare card for a better one. */
export function offerToMake(now: Now, outlook: Outlook, { dealing }: Temperament): OfferAct | null {
  const { view, random } = now;
  const approachable = approachableSeats(now, outlook).filter(({ seat }) =>
    view.own?.mayTradeWith.includes(seat),
  );
  const deal = random.chance(dealing) && dealToOffer(view, outlook, approachable, random);
  if (deal) return deal;

  const safe = approachable.filter(({ seat }) => !mayBeNearGoal(view, seat));
  const friend = maxBy(random.shuffle(safe), ({ liking }) => liking);
  const spare = spareOf(outlook, outlook.hand);
  if (!friend || !spare) return null;

  const to = friend.seat;
  const { handSize } = atSeat(view.seats, to);
  const generous = friend.liking >= GIFT.liking && outlook.hand.length >= GIFT.hand;
  if (generous && handSize < HAND_LIMIT && random.chance(GIFT.chance)) {
    return { type: "offer", to, give: [spare], take: [] };
  }
  const price = worthOfCard(outlook, spare);
  const unseen = (card: Card): number =>
    outlook.cards[card].copies - view.discards.filter((each) => each === card).length;
  // Better than this, and its holder would have played it or would not part with it.
  const appeal = (card: Card): number =>
    unseen(card) * Math.min(worthOfCard(outlook, card) - price, FRESH_CARD);
  const lacking = ALL_CARDS.filter((card) => !outlook.hand.includes(card));
  const wanted = maxBy(lacking, appeal);
  if (!wanted || appeal(wanted) <= 0 || handSize === 0) return null;
  return { type: "offer", to, give: [spare], take: [wanted] };
}
