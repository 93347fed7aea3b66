// The lines of history for offers, and for what bots say.

import { alerting, detail } from "@/lib/engine/lines";
import { listOf, who, whose, type Line, type Phrase } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "../deck";
import type { Offer } from "../events";
import type { Notice } from "../notice";
import { termsPhrase } from "./promises";
import type { Terms } from "../promises";
import { remarkPhrase } from "./remarks";
import type { Cards } from "../scenario";

type Ended = Extract<Notice, { type: "offer-ended" }>;
type Remarked = Omit<Extract<Notice, { type: "remarked" }>, "type">;

export function offerLine(offer: Offer, cards: Cards): Line {
  const { from, to, remark, answers } = offer;
  const text = `${who(from)} ${answers ? "countered, and " : ""}${offerPhrase(offer, cards)}.`;
  return remark ? saying(text, { seat: from, to, remark, aside: true }, cards) : detail(text);
}

export function offerEndLine({ offer, end, remark }: Ended, cards: Cards): Line {
  const text = endPhrase(offer, end);
  const line = remark
    ? saying(text, { seat: offer.to, to: offer.from, remark, aside: true }, cards)
    : detail(text);
  return alerting(line, end !== "lapsed" && end !== "replaced");
}

export function remarkLine(remarked: Remarked, cards: Cards): Line {
  const { seat, to, aside } = remarked;
  return alerting(saying(`${who(seat)} said to ${who(to)}:`, remarked, cards), aside);
}

function saying(lead: Phrase, { seat, to, remark, aside }: Remarked, cards: Cards): Line {
  const words = remarkPhrase(remark, cards);
  return { ...detail(`${lead} “${words}”`), said: { by: seat, to, words, aside } };
}

function offerPhrase({ from, to, give, take, promise, inReturn }: Offer, cards: Cards): Phrase {
  const side = (pile: Card[], terms: Terms | undefined, receiver: Seat): Phrase =>
    listOf([
      ...pile.map((card) => cards[card].title),
      ...(terms ? [`a promise ${termsPhrase(terms, receiver, cards)}`] : []),
    ]);
  const [given, taken] = [side(give, promise, to), side(take, inReturn, from)];
  if (!taken) return `offered ${who(to)} ${given}${promise ? "" : " as a gift"}`;
  if (!given) return `asked ${who(to)} for ${taken}${inReturn ? "" : " as a gift"}`;
  return `offered ${who(to)} ${given} for ${taken}`;
}

function endPhrase(offer: Offer, end: Ended["end"]): Phrase {
  const { from, to } = offer;
  const theOffer = `${whose(from)} offer to ${who(to)}`;
  switch (end) {
    case "declined":
      return `${who(to)} declined ${whose(from)} offer.`;
    case "countered":
      return `${who(to)} answered ${whose(from)} offer with a counter-offer.`;
    case "withdrawn":
      return `${who(from)} withdrew an offer to ${who(to)}.`;
    case "lapsed":
      return `${theOffer} ended with the turn.`;
    case "replaced":
      return `${theOffer} gave way to the deal that was made.`;
    case "overtaken":
      return `${theOffer} ended: it was too late for its promise.`;
    case "cards-gone":
      return `No trade: ${who(from)} no longer held the cards offered to ${who(to)}.`;
  }
}
