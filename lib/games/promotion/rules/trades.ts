// Trades, gifts and deals. An offer is private to its two sides, and lasts for the turn at most.

import type { Prompt } from "@/lib/engine/prompt";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { HAND_LIMIT, holds } from "../deck";
import type { Offer } from "../events";
import { OFFER_PROMPT, PASS, type Choice, type OfferAct } from "../moves";
import { isExcluded, isSeat, playerAt, type State } from "../state";
import type { Step } from "../types";
import { checkTerms, makePromises } from "./promises";

/** This house rule keeps one seat from flooding another with offers. */
const MOST_OFFERS_A_TURN = 8;

export function openOffers(state: State): Offer[] {
  return state.offers.filter(({ open }) => open).map(({ offer }) => offer);
}

/** Why these two cannot trade at this moment, or null when they can. */
export function barToTrade(state: State, from: Seat, to: Seat): string | null {
  if (!isSeat(state, to) || to === from) return "Pick another player to trade with.";
  if (state.question?.kind === "discard") return "Trading opens once the discard is made.";
  if (state.question?.kind !== "turn" && state.question?.kind !== "trading") {
    return "No trade can be made while a card is in play.";
  }
  if (from !== state.active && to !== state.active) {
    return "One side of a trade must be the player whose turn it is.";
  }
  if (isExcluded(state, from)) return "You cannot trade while you sit out.";
  if (isExcluded(state, to)) return "That player is sitting out, and cannot trade.";
  return null;
}

/** Hand sizes are public, so this gives nothing away. */
function overfills(state: State, { from, to, give, take }: Offer): boolean {
  const gain = take.length - give.length;
  return (
    playerAt(state, from).hand.length + gain > HAND_LIMIT ||
    playerAt(state, to).hand.length - gain > HAND_LIMIT
  );
}

/** It is sent whether or not the other side holds what it asks for, so it cannot probe a hand. */
export function makeOffer(step: Step, from: Seat, act: OfferAct, label: string | null): Result {
  const { state } = step;
  const { to, give, take, promise, inReturn } = act;
  const bar = barToTrade(state, from, to);
  if (bar) return refuse(bar);
  if (give.length + take.length === 0 && !promise && !inReturn)
    return refuse("Put at least one card or promise in the offer.");
  if (promise?.kind === "words" && inReturn?.kind === "words")
    return refuse("Only one promise in an offer can be in free words.");
  const promised = promise && checkTerms(state, { from, to }, promise, label);
  if (promised && !promised.ok) return promised;
  const asked = inReturn && checkTerms(state, { from: to, to: from }, inReturn, label);
  if (asked && !asked.ok) return asked;
  if (!holds(playerAt(state, from).hand, give))
    return refuse("You do not hold all of those cards.");

  const earlier = state.offers.filter(({ offer }) => offer.from === from && offer.to === to);
  if (earlier.length >= MOST_OFFERS_A_TURN) {
    return refuse(
      `You have made this player ${MOST_OFFERS_A_TURN} offers this turn, which is the limit.`,
    );
  }
  // Numbered within the pair, so that an id does not count other people's offers.
  const id = `offer-${state.turn}-${from}-${to}-${earlier.length + 1}`;
  const offer: Offer = { id, from, to, give, take };
  if (promised) offer.promise = promised.value;
  if (asked) offer.inReturn = asked.value;
  if (overfills(state, offer)) return refuse(`That would leave a hand above ${HAND_LIMIT} cards.`);

  const replaced = earlier.find(({ open }) => open);
  if (replaced) step.emit({ type: "offer-ended", offer: replaced.offer, end: "withdrawn" });
  step.emit({ type: "offer-made", offer });
  return DONE;
}

export function withdrawOffer(step: Step, seat: Seat, id: string): Result {
  const offer = openOffers(step.state).find((each) => each.id === id && each.from === seat);
  if (!offer) return refuse("That offer is no longer open.");
  step.emit({ type: "offer-ended", offer, end: "withdrawn" });
  return DONE;
}

/** Whether `accept` is on offer depends on this seat's own hand, and never on the maker's. */
export function offerPrompts(state: State, seat: Seat): Prompt<Choice>[] {
  if (state.offers.length === 0) return [];
  return openOffers(state)
    .filter((offer) => offer.to === seat && !barToTrade(state, offer.from, seat))
    .map((offer) => {
      const able = holds(playerAt(state, seat).hand, offer.take) && !overfills(state, offer);
      const choices: Choice[] = able ? [{ type: "accept" }, PASS] : [PASS];
      return { id: offer.id, seat, kind: OFFER_PROMPT, choices, optional: false };
    });
}

export function answerOffer(step: Step, id: string, choice: Choice): void {
  const offer = openOffers(step.state).find((each) => each.id === id);
  if (!offer) throw new Error(`${id} is not open.`);
  if (choice.type !== "accept") step.emit({ type: "offer-ended", offer, end: "declined" });
  else if (holds(playerAt(step.state, offer.from).hand, offer.give)) {
    step.emit({ type: "trade-made", offer });
    makePromises(step, offer);
  } else step.emit({ type: "offer-ended", offer, end: "cards-gone" });
}

export function lapseOffers(step: Step): void {
  for (const offer of openOffers(step.state))
    step.emit({ type: "offer-ended", offer, end: "lapsed" });
}
