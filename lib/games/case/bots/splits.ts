// Which coalition a bot proposes, and how it splits the value.

import { maxBy, sum } from "es-toolkit";
import { rounded } from "@/lib/cases/case";
import type { Content } from "../content";
import { partiesTo, type RoleIndex, type Terms } from "../terms";
import type { View } from "../view";

interface Option {
  coalition: number;
  value: number;
  partners: RoleIndex[];
}

function optionsOf(content: Content, { walkedAway }: View): Option[] {
  return (content.coalitions ?? []).flatMap(({ value }, coalition) => {
    const members = partiesTo(content, { coalition, shares: [] });
    const isOpen =
      members.includes(content.role) && !members.some((role) => walkedAway.includes(role));
    const partners = members.filter((role) => role !== content.role);
    return isOpen ? { coalition, value, partners } : [];
  });
}

/** The most that it could hope for: half as much again as an equal share of its best coalition. */
export function bestShare(content: Content, view: View): number {
  const shares = optionsOf(content, view).map(
    ({ value, partners }) => value / (partners.length + 1),
  );
  return 1.5 * Math.max(0, ...shares);
}

/**
 * It keeps its demand, and shares the rest by what each partner last asked for. A trading bot picks
 * the coalition with most to spare in all, and the others the one that best meets its partners' asks.
 */
export function splitFor(
  content: Content,
  view: View,
  trades: boolean,
  demand: number,
): Terms | null {
  const offers = optionsOf(content, view)
    .filter(({ value }) => value >= demand)
    .map(({ coalition, value, partners }) => {
      const asks = partners.map((role) => {
        const terms = view.offers.findLast((offer) => offer.role === role)?.terms;
        const asked = terms && "shares" in terms ? terms.shares[role] : undefined;
        return asked || value / (partners.length + 1);
      });
      const rest = Math.min(value - Math.max(0, demand), sum(asks));
      const shares = content.roles.map((_, role) =>
        Math.floor((rest * (asks[partners.indexOf(role)] ?? 0)) / sum(asks)),
      );
      shares[content.role] = rounded(value - sum(shares));
      const met = rest / sum(asks);
      return { terms: { coalition, shares }, promise: trades ? met * Math.sqrt(value) : met };
    });
  return maxBy(offers, ({ promise }) => promise)?.terms ?? null;
}
