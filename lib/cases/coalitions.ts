// What each role brings to a coalition case. A set of roles is a number with one bit for each.

import { solve } from "yalps";
import { rounded, type Case } from "./case";

const has = (set: number, role: number): boolean => (set & (1 << role)) !== 0;

/** What each set can get alone: its best listed coalition, and `noDeal` for whoever that leaves out. */
function valuesOf({ roles, coalitions = [] }: Case): number[] {
  const alone = (set: number): number =>
    roles.reduce((sum, { noDeal }, role) => sum + (has(set, role) ? noDeal : 0), 0);
  const listed = coalitions.map(({ roles: ids, value }) => ({
    members: roles.reduce((set, { id }, role) => (ids.includes(id) ? set | (1 << role) : set), 0),
    value,
  }));
  return Array.from({ length: 1 << roles.length }, (_, set) =>
    Math.max(
      alone(set),
      ...listed
        .filter(({ members }) => (members & set) === members)
        .map(({ members, value }) => value + alone(set ^ members)),
    ),
  );
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** For each role, what it adds on average, over every order in which the roles could come together. */
export function shapleyValues(scenario: Case): number[] {
  const values = valuesOf(scenario);
  const { length } = scenario.roles;
  return scenario.roles.map((_, role) => {
    const added = values.reduce((sum, value, set) => {
      if (has(set, role)) return sum;
      const size = set.toString(2).replaceAll("0", "").length;
      const orders = factorial(size) * factorial(length - size - 1);
      return sum + orders * ((values[set | (1 << role)] ?? 0) - value);
    }, 0);
    return added / factorial(length);
  });
}

/** Whether every split can be outbid: to satisfy every set of roles would take more than there is. */
export function isCoreEmpty(scenario: Case): boolean {
  const { roles } = scenario;
  // Shares are counted above `noDeal`, since the solver's variables cannot be negative.
  const gains = valuesOf(scenario).map((value, set) =>
    roles.reduce((rest, { noDeal }, role) => rest - (has(set, role) ? noDeal : 0), value),
  );
  const everyone = gains.length - 1;
  const { result: cheapest } = solve({
    direction: "minimize",
    objective: everyone,
    constraints: gains.slice(0, -1).map((min, set) => [set, { min }] as const),
    variables: roles.map(
      (_, role) => [role, gains.map((_, set) => [set, Number(has(set, role))] as const)] as const,
    ),
  });
  return rounded(cheapest) > rounded(gains[everyone] ?? 0);
}
