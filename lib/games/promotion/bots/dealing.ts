// What a promise is worth to a bot, to have or to give, and the deals that it proposes.

import { maxBy } from "es-toolkit";
import type { Random } from "@/lib/engine/random";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Effect } from "../card";
import type { OfferAct, ProposedTerms } from "../moves";
import { stands } from "../promises";
import type { View } from "../view";
import type { Colleague, Outlook } from "./outlook";

/** Backing is worth more with the card for it in hand. */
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

const FAVOURS: ProposedTerms[] = [{ kind: "vote-up" }, { kind: "join" }, { kind: "leave-alone" }];

export function worthOfHaving(outlook: Outlook, terms: ProposedTerms, from: Seat): number {
  return worthIfKept(outlook, terms) * atSeat(outlook.colleagues, from).credit;
}

function worthIfKept({ me, hand, cards, colleagues }: Outlook, terms: ProposedTerms): number {
  const backing = (type: Effect["type"]): number =>
    hand.some((card) => cards[card].effect.type === type) ? BACKING.now : BACKING.someDay;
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

/** It never agrees to words that it cannot read. */
export function costOfGiving({ colleagues }: Outlook, terms: ProposedTerms, to: Seat): number {
  if (terms.kind === "words") return Infinity;
  const { regard, honour } = atSeat(colleagues, to);
  const reluctance =
    terms.kind === "vote-against" ? atSeat(colleagues, terms.seat).regard : -regard;
  return Math.max(0, COMMITMENT + reluctance) * Math.max(LEAST_BINDING, honour);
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
  if (worthOfHaving(outlook, wanted, to) <= costOfGiving(outlook, promise, to)) return null;
  return { type: "offer", to, give: [], take: [], promise, inReturn: wanted };
}
