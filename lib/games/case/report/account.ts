// The one account of a bargain, which every chart, finding and report of a case reads.

import { isEqual } from "es-toolkit";
import { isRange, type Case, type RangeIssue } from "@/lib/cases/case";
import { DealSpace } from "@/lib/cases/deal-space";
import type { TableRecord } from "@/lib/engine/report/report";
import { dealOf, pointsByRole, type Offer } from "../state";
import { worthTo, type RoleIndex, type Terms } from "../terms";
import type { CaseGame } from "../types";

export type Table = TableRecord<CaseGame>;

/** What a case is there to teach, by its shape. */
export type Kind = "price" | "issues" | "parties" | "coalition";

/** The only issue of a case between two sides, if it is a number. */
export function priceOf({ issues = [], roles }: Case): RangeIssue | null {
  const [only, more] = issues;
  return only && !more && roles.length === 2 && isRange(only) ? only : null;
}

export function kindOf(scenario: Case): Kind {
  if (scenario.coalitions) return "coalition";
  if (scenario.roles.length > 2) return "parties";
  return priceOf(scenario) ? "price" : "issues";
}

let latest: { scenario: Case; space: DealSpace } | null = null;

/** Each table of a class has its own copy of one case, which is slow to analyse. */
export function spaceOf(scenario: Case): DealSpace {
  if (!latest || !isEqual(latest.scenario, scenario))
    latest = { scenario, space: new DealSpace(scenario) };
  return latest.space;
}

export const worthAt = (scenario: Case, role: RoleIndex, terms: Terms | null): number =>
  worthTo(scenario, role, scenario.roles[role] ?? { noDeal: 0 }, terms);

export const titleOf = ({ roles }: Case, role: RoleIndex): string => roles[role]?.title ?? "";

export const levelsOf = (terms: Terms): number[] => ("deal" in terms ? terms.deal : []);

export interface Bargain {
  table: number;
  /** Oldest first. Terms that were agreed aloud and then entered are no offer. */
  offers: Offer[];
  /** Null with no deal. */
  terms: Terms | null;
  /** One for each role. */
  points: number[];
}

export type Agreement = Bargain & { terms: Terms };

export function bargainOf({ number, state }: Table): Bargain {
  return {
    table: number,
    offers: state.offers.filter(({ agreed }) => !agreed),
    terms: dealOf(state)?.terms ?? null,
    points: pointsByRole(state),
  };
}

export const isAgreement = (bargain: Bargain): bargain is Agreement => bargain.terms !== null;

/** A deal that would have cost nobody anything and given someone more, if there was one. */
export function betterDeal(
  scenario: Case,
  terms: Terms,
): { terms: Terms; points: number[] } | null {
  if (!("deal" in terms)) return null;
  const space = spaceOf(scenario);
  const better = space.betterThan(space.indexOf(terms.deal));
  return better === null
    ? null
    : { terms: { deal: space.dealAt(better) }, points: space.pointsOf(better) };
}

/** The lowest and highest level of a price at which both sides do as well as with no deal. */
export function zoneOf(scenario: Case): [low: number, high: number] | null {
  const levels = spaceOf(scenario).unanimous();
  const [low, high] = [levels[0], levels.at(-1)];
  return low === undefined || high === undefined ? null : [low, high];
}
