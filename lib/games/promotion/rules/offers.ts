// Making, answering and ending offers. An offer is private to its two sides.

import type { Prompt } from "@/lib/engine/prompt";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { HAND_LIMIT, holds } from "../deck";
import type { Offer } from "../events";
import { OFFER_PROMPT, PASS, type Choice, type OfferAct } from "../moves";
import { isSeat, playerAt, type State } from "../state";
import type { Step } from "../types";
import { checkTerms, isOvertaken, makePromises } from "./promises";
import { barToTrade, movesCards, overfills } from "./trades";

/** This house rule keeps one seat from flooding another with offers. */
const MOST_OFFERS_A_TURN = 8;

export function openOffers(state: State): Offer[] {
  return state.offers.filter(({ open }) => open).map(({ offer }) => offer);
}

const openOfferBetween = (state: State, from: Seat, to: Seat): Offer | undefined =>
  openOffers(state).find((offer) => offer.from === from && offer.to === to);

/** It is sent whether or not the other side holds what it asks for, so it cannot probe a hand. */
export function makeOffer(step: Step, from: Seat, act: OfferAct, label: string | null): Result {
  const { state, remark } = step;
  const { to, give, take, promise, inReturn, answers } = act;
  if (!isSeat(state, to) || to === from) return refuse("Pick another player to trade with.");
  const bar = movesCards(act) && barToTrade(state, from, to);
  if (bar) return refuse(bar);
  if (!movesCards(act) && !promise && !inReturn)
    return refuse("Put at least one card or promise in the offer.");
  if (promise?.kind === "words" && inReturn?.kind === "words")
    return refuse("Only one promise in an offer can be in free words.");
  const promised = promise && checkTerms(state, { from, to }, promise, label);
  if (promised && !promised.ok) return promised;
  const asked = inReturn && checkTerms(state, { from: to, to: from }, inReturn, label);
  if (asked && !asked.ok) return asked;
  if (!holds(playerAt(state, from).hand, give))
    return refuse("You do not hold all of those cards.");

  const earlier = state.offers.filter(
    ({ offer, turn }) => turn === state.turn && offer.from === from && offer.to === to,
  );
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
  // If the first offer has gone meanwhile, what was drafted in answer is still a good offer.
  if (answers && answers === openOfferBetween(state, to, from)?.id) offer.answers = answers;
  if (remark) offer.remark = remark;
  if (overfills(state, offer)) return refuse(`That would leave a hand above ${HAND_LIMIT} cards.`);

  const replaced = openOfferBetween(state, from, to);
  if (replaced) step.emit({ type: "offer-ended", offer: replaced, end: "withdrawn" });
  step.emit({ type: "offer-made", offer });
  return DONE;
}

export function withdrawOffer(step: Step, seat: Seat, id: string): Result {
  const offer = openOffers(step.state).find((each) => each.id === id && each.from === seat);
  if (!offer) return refuse("That offer is no longer open.");
  step.emit({ type: "offer-ended", offer, end: "withdrawn" });
  return DONE;
}

/**
 * Whether `accept` is on offer depends on this seat's own hand, and never on the maker's. An offer
 * that has been countered can still be answered, but nobody waits for that.
 */
export function offerPrompts(state: State, seat: Seat): Prompt<Choice>[] {
  if (state.offers.length === 0) return [];
  const open = openOffers(state);
  return open
    .filter((offer) => offer.to === seat)
    .filter((offer) => !(movesCards(offer) && barToTrade(state, offer.from, seat)))
    .map((offer) => {
      const able = holds(playerAt(state, seat).hand, offer.take) && !overfills(state, offer);
      const choices: Choice[] = able ? [{ type: "accept" }, PASS] : [PASS];
      const optional = open.some(({ answers }) => answers === offer.id);
      return { id: offer.id, seat, kind: OFFER_PROMPT, choices, optional, ignorable: true };
    });
}

export function answerOffer(step: Step, id: string, choice: Choice): void {
  const { state, remark } = step;
  const offer = openOffers(state).find((each) => each.id === id);
  if (!offer) throw new Error(`${id} is not open.`);
  const { from, to } = offer;
  if (choice.type !== "accept")
    return step.emit({ type: "offer-ended", offer, end: "declined", ...(remark && { remark }) });
  if (!holds(playerAt(state, from).hand, offer.give))
    return step.emit({ type: "offer-ended", offer, end: "cards-gone" });

  step.emit({ type: "trade-made", offer });
  makePromises(step, offer);
  if (remark) step.emit({ type: "remark-made", seat: to, to: from, remark, aside: true });
  const other = openOfferBetween(state, to, from);
  if (other && (other.answers === id || offer.answers === other.id))
    step.emit({ type: "offer-ended", offer: other, end: "replaced" });
  endOvertakenOffers(step);
}

export function endOvertakenOffers(step: Step): void {
  for (const { offer, open } of step.state.offers) {
    if (open && isOvertaken(step.state, offer))
      step.emit({ type: "offer-ended", offer, end: "overtaken" });
  }
}

/** An offer with cards is due to lapse with its turn, and one of promises alone after a round. */
export function lapseOffers(step: Step, which: "due" | "all"): void {
  const { state } = step;
  for (const { offer, turn, open } of state.offers) {
    const due = movesCards(offer) || state.turn >= turn + state.players.length;
    if (open && (due || which === "all")) step.emit({ type: "offer-ended", offer, end: "lapsed" });
  }
}
