import { maxBy, minBy } from "es-toolkit";
import type { Situation } from "@/lib/engine/bots/bot";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { ALL_CARDS, HAND_LIMIT, without, type Card } from "../deck";
import type { Offer } from "../events";
import type { Act } from "../moves";
import type { Notice } from "../notice";
import type { Promotion } from "../types";
import { costOfGiving, CREDITWORTHY, dealToOffer, worthOfHaving } from "./dealing";
import { FRESH_CARD, worthOfCard, worthOfCards } from "./judge";
import type { Outlook } from "./outlook";
import type { Temperament } from "./temperament";

/** In notices: some three rounds. A seat that said no is left alone while that is recent. */
const RECENT = 70;
/** Nobody trades with a seat this near to winning. */
const TOO_THREATENING = 0.6;
/** However fond of a seat, a bot is not talked down to fewer cards than this. */
const SMALLEST_HAND = 3;
/** A gift goes to a seat liked this much, from a hand at least this large. */
const GIFT = { liking: 0.7, hand: 5, chance: 0.5 };
/** What having done a deal is worth, for a seat that I like as much as I can. */
const WORTH_OF_DEALING = 0.6;

export function acceptsOffer(
  outlook: Outlook,
  { from, give, take, promise, inReturn }: Omit<Offer, "id" | "to">,
): boolean {
  if (take.length === 0 && !inReturn) return true;
  const { threat, liking, credit } = atSeat(outlook.colleagues, from);
  if (threat >= TOO_THREATENING || (promise && credit < CREDITWORTHY)) return false;
  const lost = take.length - give.length;
  if (lost > 0 && outlook.hand.length - lost < SMALLEST_HAND) return false;
  const gain = worthOfCards(outlook, give) + (promise ? worthOfHaving(outlook, promise, from) : 0);
  const cost = worthOfCards(outlook, take) + (inReturn ? costOfGiving(outlook, inReturn, from) : 0);
  return gain - cost + WORTH_OF_DEALING * liking >= 0;
}

/** In place of a plain no: my least useful card, for what they have shown that they would give. */
export function counterOffer(
  { seat: me, view, history }: Situation<Promotion>,
  outlook: Outlook,
  { from, give, take }: Offer,
): Act | null {
  if (hasOfferedThisTurn(me, history.slice(-RECENT))) return null;
  const spare = spareOf(outlook, without(outlook.hand, [...give, ...take]));
  const wanted = maxBy(give, (card) => worthOfCard(outlook, card));
  if (!spare || !wanted || spare === wanted || !view.own?.mayTradeWith.includes(from)) return null;
  const fair = acceptsOffer(outlook, { from, give: [wanted], take: [spare] });
  return fair ? { type: "offer", to: from, give: [spare], take: [wanted] } : null;
}

/** One offer a turn at most: an exchange of promises, a gift to a friend, or a spare card for a better one. */
export function offerToMake(
  { seat: me, view, history, random }: Situation<Promotion>,
  outlook: Outlook,
  { dealing }: Temperament,
): Act | null {
  const recent = history.slice(-RECENT);
  if (hasOfferedThisTurn(me, recent)) return null;
  const approachable = outlook.colleagues.filter(
    ({ seat, threat }) =>
      threat < TOO_THREATENING &&
      view.own?.mayTradeWith.includes(seat) &&
      !hasTurnedDown(seat, me, recent),
  );
  const deal = random.chance(dealing) && dealToOffer(view, outlook, approachable, random);
  if (deal) return deal;

  const friend = maxBy(random.shuffle(approachable), ({ liking }) => liking);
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

function spareOf(outlook: Outlook, cards: Card[]): Card | undefined {
  return minBy(cards, (card) => worthOfCard(outlook, card));
}

function hasOfferedThisTurn(me: Seat, recent: Notice[]): boolean {
  const lastTurn = recent.findLastIndex(({ type }) => type === "played" || type === "passed");
  return recent
    .slice(lastTurn + 1)
    .some((notice) => notice.type === "offered" && notice.offer.from === me);
}

function hasTurnedDown(seat: Seat, me: Seat, recent: Notice[]): boolean {
  return recent.some(
    (notice) =>
      notice.type === "offer-ended" && notice.offer.from === me && notice.offer.to === seat,
  );
}
