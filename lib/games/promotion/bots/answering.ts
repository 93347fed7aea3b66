// Whether a bot takes an offer, and what it proposes in its place.

import { maxBy, sum } from "es-toolkit";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { HAND_LIMIT, holds, without } from "../deck";
import type { Offer } from "../events";
import type { OfferAct } from "../moves";
import { cardOf, owedBy, stands } from "../promises";
import { costOfGiving, CREDITWORTHY, favoursWanted, FAVOURS, worthOfHaving } from "./dealing";
import { mayBeNearGoal, offersNothing } from "./grounds";
import { spareOf, worthOfCard, worthOfCards } from "./judge";
import type { Outlook } from "./outlook";
import { hasDealtThisTurn, offersThisTurn, type Now } from "./recall";

/** However fond of a seat, a bot is not talked down to fewer cards than this. */
const SMALLEST_HAND = 3;
/** What having done a deal is worth, for a seat that I like as much as I can. */
const WORTH_OF_DEALING = 0.6;
/** A card goes now and a promise may never be kept, so neither liking nor a promise buys much of one. */
const TOWARD_A_CARD = { liking: 0.15, promise: 0.4 };
/** Only one card is played a turn, so a heap of poor ones does not add up to a good one. */
const CARDS_COUNTED = 2;

/** An offer as its receiver reads it: `give` and `promise` come to the bot. */
type Deal = Pick<OfferAct, "give" | "take" | "promise" | "inReturn"> & Pick<Offer, "from">;

export const isGift = ({ take, inReturn }: Deal): boolean => take.length === 0 && !inReturn;

export function acceptsOffer(now: Now, outlook: Outlook, deal: Deal): boolean {
  if (isGift(deal)) return true;
  if (isRuledOut(now, outlook, deal)) return false;
  const { from, give, take, promise, inReturn } = deal;
  const worths = give.map((card) => worthOfCard(outlook, card)).sort((a, b) => b - a);
  const word = promise ? worthOfHaving(outlook, promise, from) : 0;
  const goodwill = WORTH_OF_DEALING * atSeat(outlook.colleagues, from).liking;
  const sweetener =
    take.length === 0
      ? word + goodwill
      : Math.min(word, isInDebt(now, from) ? 0 : TOWARD_A_CARD.promise) +
        Math.min(goodwill, TOWARD_A_CARD.liking);
  const price = inReturn ? costOfGiving(now.view, outlook, inReturn, from) : 0;
  return sum(worths.slice(0, CARDS_COUNTED)) + sweetener >= worthOfCards(outlook, take) + price;
}

const isInDebt = ({ view, seat: me }: Now, seat: Seat): boolean =>
  owedBy(view.promises, seat).some(({ to }) => to === me);

/** What no player would agree to, however the sums came out. */
function isRuledOut(now: Now, { colleagues, hand }: Outlook, deal: Deal): boolean {
  const { from, give, take, promise, inReturn } = deal;
  const { shunned, credit } = atSeat(colleagues, from);
  if (shunned || (promise && credit < CREDITWORTHY)) return true;
  if (offersNothing(deal) || hasDealtThisTurn(now, from)) return true;
  const helpsNow =
    take.length > 0 || (inReturn && inReturn.kind !== "vote-against" && cardOf(inReturn));
  if (helpsNow && mayBeNearGoal(now.view, from)) return true;
  const lost = take.length - give.length;
  if (lost <= 0) return false;
  const onTrust = promise && promise.kind !== "words" && !isInDebt(now, from);
  return lost > 1 || !onTrust || hand.length - lost < SMALLEST_HAND;
}

/** In place of a plain no, the nearest deal that it would take. It counters a seat once a turn. */
export function counterOffer(now: Now, outlook: Outlook, offer: Offer): OfferAct | null {
  const { me } = outlook;
  const { from } = offer;
  if (offer.answers || offersThisTurn(now).some((each) => each.from === me && each.to === from))
    return null;
  const deal = alternatives(now, outlook, offer).find(
    (each) => isAllowed(now, outlook, each) && acceptsOffer(now, outlook, each),
  );
  if (!deal) return null;
  const { give: take, take: give, promise: inReturn, inReturn: promise } = deal;
  return { type: "offer", to: from, give, take, promise, inReturn, answers: offer.id };
}

function alternatives({ view }: Now, outlook: Outlook, offer: Offer): Deal[] {
  const { from, give, take, promise, inReturn } = offer;
  const asOffered: Deal = { from, give, take, promise, inReturn };
  const deals: Deal[] = [];
  if (give.length > 0 && take.length > give.length)
    deals.push({ ...asOffered, take: take.slice(0, give.length) });
  // A price for a card shows that the bot holds it, which only someone who bids a card may learn.
  if (take.length <= give.length) {
    for (const wanted of favoursWanted(view, outlook, from))
      if (wanted.kind !== promise?.kind) deals.push({ ...asOffered, promise: wanted });
  }
  const spare = spareOf(outlook, without(outlook.hand, [...give, ...take]));
  const best = maxBy(give, (card) => worthOfCard(outlook, card));
  if (spare && best && spare !== best) deals.push({ from, give: [best], take: [spare] });
  if (promise) {
    for (const favour of FAVOURS)
      if (favour.kind !== inReturn?.kind)
        deals.push({ from, give: [], take: [], promise, inReturn: favour });
  }
  return deals;
}

function isAllowed({ view }: Now, { me, hand }: Outlook, deal: Deal): boolean {
  const { from, give, take, promise, inReturn } = deal;
  if (promise && (promise.kind === "words" || stands(view.promises, from, me, promise)))
    return false;
  if (inReturn && stands(view.promises, me, from, inReturn)) return false;
  if (give.length + take.length === 0) return true;
  const fits = hand.length + give.length - take.length <= HAND_LIMIT;
  return fits && holds(hand, take) && (view.own?.mayTradeWith.includes(from) ?? false);
}
