// What an offer says, and what it is worth to one role. Students' screens use this file too.

import {
  levelCount,
  levelText,
  rounded,
  worthOf,
  type Case,
  type Deal,
  type Role,
} from "@/lib/cases/case";
import { listOf } from "@/lib/engine/phrase";

/** A role's place in the case's list, from 0. */
export type RoleIndex = number;

/** `coalition` is a place in the case's list. `shares` has one for each role, and 0 for outsiders. */
export type Terms = { deal: Deal } | { coalition: number; shares: number[] };

/** What everyone knows of a case. */
export interface Outline extends Pick<Case, "issues" | "coalitions" | "needed"> {
  roles: Pick<Role, "id" | "title" | "veto">[];
}

export const numberText = (value: number): string =>
  value.toLocaleString("en-GB", { maximumFractionDigits: 2 }).replace("-", "−");

/** The roles that may sign these terms. */
export function partiesTo({ roles, coalitions }: Outline, terms: Terms): RoleIndex[] {
  const members = "deal" in terms ? null : (coalitions?.[terms.coalition]?.roles ?? []);
  return roles.flatMap(({ id }, role) => (!members || members.includes(id) ? role : []));
}

/** With no terms, or outside their coalition, a role gets its `noDeal`. */
export function worthTo(
  outline: Outline,
  role: RoleIndex,
  own: Pick<Role, "points" | "noDeal">,
  terms: Terms | null,
): number {
  if (!terms || !partiesTo(outline, terms).includes(role)) return own.noDeal;
  return "deal" in terms
    ? worthOf(own, outline.issues ?? [], terms.deal)
    : (terms.shares[role] ?? 0);
}

/** Why this role cannot propose these terms, or null if it can. */
export function faultIn(outline: Outline, role: RoleIndex, terms: Terms): string | null {
  const { issues, coalitions, roles } = outline;
  if ("deal" in terms) {
    const complete =
      terms.deal.length === issues?.length &&
      issues.every((issue, at) => (terms.deal[at] ?? 0) < levelCount(issue));
    return complete ? null : "Choose one of the listed terms for each issue.";
  }
  const coalition = coalitions?.[terms.coalition];
  if (!coalition) return "This case has no such coalition.";
  const members = partiesTo(outline, terms);
  if (!members.includes(role)) return "You can propose only a coalition that you are in.";
  const { shares } = terms;
  if (shares.length !== roles.length || shares.some((share, at) => share && !members.includes(at)))
    return "Give a share to each member of the coalition, and to nobody else.";
  const total = rounded(shares.reduce((sum, share) => sum + share, 0));
  return total === rounded(coalition.value)
    ? null
    : `The shares must add up to ${numberText(coalition.value)}.`;
}

/** Such as "Salary: €60,000; Start: May", or "80 to Music and 70 to Theatre". */
export function termsText(outline: Outline, terms: Terms): string {
  const { issues = [], roles } = outline;
  return "deal" in terms
    ? issues
        .map((issue, at) => `${issue.title}: ${levelText(issue, terms.deal[at] ?? 0)}`)
        .join("; ")
    : listOf(
        partiesTo(outline, terms).map(
          (role) => `${numberText(terms.shares[role] ?? 0)} to ${roles[role]?.title}`,
        ),
      );
}

/**
 * What a student guesses about each other role: the `issue` that it cares about most, the `level`
 * of the only issue at which it would walk away, or the least `share` that it would take.
 */
export function guessKind({ issues }: Outline): "issue" | "level" | "share" {
  return !issues ? "share" : issues.length > 1 ? "issue" : "level";
}

export function howItPasses({ roles, coalitions, needed = roles.length }: Outline): string {
  if (coalitions) return "A deal is made when everyone in one coalition signs the same split.";
  if (needed === roles.length)
    return `A deal is made when ${needed === 2 ? "both sides" : "all of you"} sign the same terms.`;
  const vetoes = listOf(roles.filter(({ veto }) => veto).map(({ title }) => title));
  return `A deal takes ${needed} of the ${roles.length} parties${vetoes && `, with ${vetoes} among them`}.`;
}
