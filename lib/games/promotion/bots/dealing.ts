// What a promise is worth to a bot, to have or to give, and the deals that it proposes.

import { maxBy, minBy } from "es-toolkit";
import type { Random } from "@/lib/engine/random";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Effect } from "../card";
import type { OfferAct, ProposedTerms } from "../moves";
import { cardOf, owedBy, stands } from "../promises";
import type { View } from "../view";
import type { Colleague, Outlook } from "./outlook";

/** Backing is worth more with the card for it in hand, or in play. */
const BACKING = { now: 0.6, someDay: 0.25 };
const TRUCE = { usual: 0.25, perThreat: 0.6 };
/** A bot cannot read. */
const FREE_WORDS = 0.05;
/** What tying its hands costs a bot that is indifferent to the seat concerned. */
const COMMITMENT = 0.2;
/** Even a promise that it means to break costs a bot some of its name. */
const LEAST_BINDING = 0.3;
/** It gives nothing for the promise of a seat with less credit than this. */
export const CREDITWORTHY = 0.35;

export const FAVOURS: ProposedTerms[] = [
  { kind: "vote-up" },
  { kind: "join" },
  { kind: "leave-alone" },
];

export function worthOfHaving(outlook: Outlook, terms: ProposedTerms, from: Seat): number {
  return worthIfKept(outlook, terms) * atSeat(outlook.colleagues, from).credit;
}

function worthIfKept({ me, hand, cards, colleagues }: Outlook, terms: ProposedTerms): number {
  const backing = (type: Effect["type"]): number =>
    cardOf(terms) || hand.some((card) => cards[card].effect.type === type)
      ? BACKING.now
      : BACKING.someDay;
  switch (terms.kind) {
    case "vote-up":
      return backing("table-vote");
    case "join":
      return backing("open-join");
    case "leave-alone":
      return TRUCE.usual + TRUCE.perThreat * atSeat(colleagues, me).threat;
    case "vote-against":
      return COMMITMENT - 2 * atSeat(colleagues, terms.seat).regard;
    case "words":
      return FREE_WORDS;
  }
}

/** It never agrees to words that it cannot read. Only a bot with no honour sells one vote both ways. */
export function costOfGiving(
  view: View,
  { me, colleagues }: Outlook,
  terms: ProposedTerms,
  to: Seat,
): number {
  if (terms.kind === "words") return Infinity;
  const { regard, honour } = atSeat(colleagues, to);
  const contradicts = owedBy(view.promises, me).some((owed) =>
    terms.kind === "vote-against"
      ? owed.terms.kind === "vote-up" && owed.to === terms.seat
      : terms.kind === "vote-up" && owed.terms.kind === "vote-against" && owed.terms.seat === to,
  );
  if (contradicts && honour > 0) return Infinity;
  const reluctance =
    terms.kind === "vote-against" ? atSeat(colleagues, terms.seat).regard : -regard;
  return Math.max(0, COMMITMENT + reluctance) * Math.max(LEAST_BINDING, honour);
}

/** The favours that this seat does not yet owe it, the most useful first. */
export function favoursWanted(view: View, outlook: Outlook, from: Seat): ProposedTerms[] {
  return FAVOURS.filter((terms) => !stands(view.promises, from, outlook.me, terms)).sort(
    (a, b) => worthIfKept(outlook, b) - worthIfKept(outlook, a),
  );
}

/** With its own card about to be voted on, a favour for the vote of the seat that it is least sure of. */
export function bidForVote(
  view: View,
  outlook: Outlook,
  approachable: Colleague[],
  random: Random,
): OfferAct | null {
  const { me } = outlook;
  const inReturn: ProposedTerms = { kind: "vote-up" };
  const voters = approachable.filter(
    ({ seat, credit, excluded }) =>
      !excluded && credit >= CREDITWORTHY && !stands(view.promises, seat, me, inReturn),
  );
  const to = minBy(random.shuffle(voters), ({ trust }) => trust)?.seat;
  if (to === undefined) return null;
  const promise = random.shuffle(FAVOURS).find((terms) => !stands(view.promises, me, to, terms));
  if (!promise || costOfGiving(view, outlook, promise, to) >= BACKING.now) return null;
  return { type: "offer", to, give: [], take: [], promise, inReturn };
}

/** The promise that it wants most from one of these seats, for a favour of its own. */
export function dealToOffer(
  view: View,
  outlook: Outlook,
  approachable: Colleague[],
  random: Random,
): OfferAct | null {
  const { me, colleagues } = outlook;
  const trusted = approachable.filter(({ credit }) => credit >= CREDITWORTHY);
  // Whether it likes a seat matters only as far as it means to keep its own word.
  const appeal = ({ liking, honour, credit }: Colleague): number => credit + liking * honour;
  const to = maxBy(random.shuffle(trusted), appeal)?.seat;
  if (to === undefined) return null;

  const plots = colleagues
    .filter(({ seat }) => seat !== me && seat !== to)
    .map(({ seat }): ProposedTerms => ({ kind: "vote-against", seat }));
  const wanted = maxBy(
    random.shuffle([...FAVOURS, ...plots]).filter((terms) => !stands(view.promises, to, me, terms)),
    (terms) => worthOfHaving(outlook, terms, to),
  );
  const promise = random.shuffle(FAVOURS).find((terms) => !stands(view.promises, me, to, terms));
  if (!wanted || !promise) return null;
  if (worthOfHaving(outlook, wanted, to) <= costOfGiving(view, outlook, promise, to)) return null;
  return { type: "offer", to, give: [], take: [], promise, inReturn: wanted };
}
