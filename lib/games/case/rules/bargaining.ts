import { isDeepStrictEqual } from "node:util";
import { rounded } from "@/lib/cases/case";
import type { Step } from "@/lib/engine/game";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { ActOf } from "../acts";
import { briefAt, hasSigned, roleAt, sideOf, wouldPass, type Offer, type State } from "../state";
import { faultIn, partiesTo, worthTo, type Terms } from "../terms";
import type { CaseGame } from "../types";

/** Every view holds every offer, so their number is bounded. */
const MOST_OFFERS_BY_A_ROLE = 200;

const CLOSED = refuse("That offer is no longer on the table.");
const UNWARNED = refuse("That is worth less to you than no deal. Confirm it if you still want it.");

const openOffer = ({ offers }: State, number: number): Offer | undefined =>
  offers.find((offer) => offer.number === number && offer.status === "open");

function isLoss(state: State, seat: Seat, terms: Terms): boolean {
  const own = briefAt(state, seat);
  return worthTo(state.scenario, roleAt(state, seat), own, terms) < own.noDeal;
}

export function propose(step: Step<CaseGame>, seat: Seat, act: ActOf<"propose">): Result {
  const { state } = step;
  const { scenario, offers, walkedAway } = state;
  const { counters = null, agreed = false, warned } = act;
  const terms =
    "deal" in act.terms ? act.terms : { ...act.terms, shares: act.terms.shares.map(rounded) };
  const role = roleAt(state, seat);
  const fault = faultIn(scenario, role, terms);
  if (fault) return refuse(fault);
  if (!wouldPass(scenario, terms, (each) => !walkedAway.includes(each)))
    return refuse("Someone in that coalition has walked away.");
  const same = offers.find(
    (each) => each.status === "open" && isDeepStrictEqual(each.terms, terms),
  );
  // Answering an offer with one's own terms again is a new offer, unless that would drop signatures.
  const restates =
    counters !== null && same?.signed.every((each) => each === seat) && same.seat === seat;
  if (same && !restates) return sign(step, seat, { type: "sign", offer: same.number, warned });
  if (counters !== null && !offers.some(({ number }) => number === counters))
    return refuse("There is no such offer to counter.");
  if (offers.filter((offer) => offer.role === role).length >= MOST_OFFERS_BY_A_ROLE)
    return refuse(`A role can make ${MOST_OFFERS_BY_A_ROLE} offers at most. You can still sign.`);
  if (!warned && isLoss(state, seat, terms)) return UNWARNED;
  step.emit({ type: "proposed", offer: offers.length + 1, seat, terms, counters, agreed });
  return stay(step, seat);
}

export function sign(step: Step<CaseGame>, seat: Seat, act: ActOf<"sign">): Result {
  const { scenario } = step.state;
  const offer = openOffer(step.state, act.offer);
  if (!offer) return CLOSED;
  if (!partiesTo(scenario, offer.terms).includes(roleAt(step.state, seat)))
    return refuse("You are not in that coalition.");
  if (offer.signed.includes(seat)) return refuse("You have already signed those terms.");
  if (!act.warned && isLoss(step.state, seat, offer.terms)) return UNWARNED;
  stay(step, seat);
  step.emit({ type: "signed", offer: offer.number, seat });
  const signed = { ...offer, signed: [...offer.signed, seat] };
  if (wouldPass(scenario, offer.terms, (role) => hasSigned(step.state, signed, role)))
    step.emit({ type: "ended", ending: "deal", offer: offer.number });
  return DONE;
}

export function withdraw({ state, emit }: Step<CaseGame>, seat: Seat, number: number): Result {
  const offer = openOffer(state, number);
  if (!offer) return CLOSED;
  const isOwn = offer.role === roleAt(state, seat);
  if (!isOwn && !offer.signed.includes(seat)) return refuse("You have not signed that offer.");
  emit({ type: isOwn ? "withdrawn" : "unsigned", offer: number, seat });
  return DONE;
}

export function walkAway(step: Step<CaseGame>, seat: Seat): Result {
  const { state, emit } = step;
  if (state.leaving.includes(seat)) return refuse("Your partner has yet to agree to walk away.");
  if (sideOf(state, seat).some((each) => each !== seat && !state.leaving.includes(each))) {
    emit({ type: "leaving", seat, leaving: true });
    return DONE;
  }
  emit({ type: "walked-away", role: roleAt(state, seat) });
  if (!isDealPossible(step.state)) emit({ type: "ended", ending: "walked-away", offer: null });
  return DONE;
}

/** Whoever proposes or signs no longer wants to walk away. */
export function stay({ state, emit }: Step<CaseGame>, seat: Seat): Result {
  if (state.leaving.includes(seat)) emit({ type: "leaving", seat, leaving: false });
  return DONE;
}

/** It counts only who is left, since to count their points would give those away. */
function isDealPossible({ scenario, walkedAway }: State): boolean {
  const kinds: Terms[] = scenario.coalitions?.map((_, coalition) => ({
    coalition,
    shares: [],
  })) ?? [{ deal: [] }];
  return kinds.some((terms) => wouldPass(scenario, terms, (role) => !walkedAway.includes(role)));
}
