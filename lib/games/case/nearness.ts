// How near a table is to a deal, from its offers alone. The console's browser uses this file.

import { maxBy } from "es-toolkit";
import { isRange } from "@/lib/cases/case";
import { dealOf, hasSigned, type Offer } from "./state";
import { partiesTo } from "./terms";
import type { View } from "./view";

const levelsOf = ({ terms }: Offer): number[] => ("deal" in terms ? terms.deal : []);

/** In a case with one issue. */
export const levelOf = (offer: Offer): number => levelsOf(offer)[0] ?? 0;

function supportOf(view: View, offer: Offer): { signed: number; needed: number } {
  const parties = partiesTo(view.outline, offer.terms);
  return {
    signed: parties.filter((role) => hasSigned(view, offer, role)).length,
    needed: "deal" in offer.terms ? (view.outline.needed ?? parties.length) : parties.length,
  };
}

/** The reveal stops a table that has not ended, and its open offers then count for nothing. */
const wasCutShort = ({ revealed, ending }: View): boolean => revealed && !ending;

/** The deal, or else the open offer that lacks the fewest signatures. The newest wins a tie. */
export function leadingOffer(view: View): Offer | null {
  if (wasCutShort(view)) return null;
  const open = view.offers.filter(({ status }) => status === "open").reverse();
  const best = maxBy(open, (offer) => {
    const { signed, needed } = supportOf(view, offer);
    return signed - needed;
  });
  return dealOf(view) ?? best ?? null;
}

/** Each of two sides' first or last offer, once both have made one. */
function positions({ offers }: View, which: 0 | -1): [Offer, Offer] | null {
  const [one, other] = [0, 1].map((side) => offers.filter(({ role }) => role === side).at(which));
  return one && other ? [one, other] : null;
}

/** For each issue, whether two sides last asked for the same. */
export function agreedIssues(view: View): boolean[] | null {
  const deal = dealOf(view);
  const [one, other] = deal ? [deal, deal] : (positions(view, -1) ?? []);
  return one && other ? levelsOf(one).map((level, at) => level === levelsOf(other)[at]) : null;
}

/** One line that names no terms. */
export function nearness(view: View): string {
  const { outline, phase, ending, ready, roles, offers } = view;
  if (ending) return ending === "deal" ? "Deal" : "No deal";
  if (wasCutShort(view)) return "No result";
  if (phase === "preparing") return ready.length < roles.length ? "Reading their briefs" : "Ready";
  const lead = leadingOffer(view);
  if (!lead) return offers.length === 0 ? "No offers yet" : "No offer stands";
  const [first, last] = [positions(view, 0), positions(view, -1)];
  if (outline.roles.length > 2 || !outline.issues) {
    const { signed, needed } = supportOf(view, lead);
    return signed < needed
      ? `Best offer: ${signed} of ${needed} signatures`
      : "Best offer: lacks a veto holder";
  }
  if (!first || !last) return "One side has made an offer";
  const { issues } = outline;
  if (issues.length === 1 && issues.every(isRange)) {
    const gap = ([one, other]: [Offer, Offer]): number => Math.abs(levelOf(one) - levelOf(other));
    return gap(last) < gap(first)
      ? `${Math.floor(100 - (100 * gap(last)) / gap(first))}% of the gap closed`
      : "No nearer than at first";
  }
  const differing = agreedIssues(view)?.filter((same) => !same).length;
  return `Apart on ${differing} of ${issues.length} issues`;
}
