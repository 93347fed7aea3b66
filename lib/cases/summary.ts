// What `corner-office case` prints. Scripts depend on these names.

import type { Case } from "./case";
import { isCoreEmpty, shapleyValues } from "./coalitions";
import { DealSpace } from "./deal-space";

type ByRole = Record<string, number>;

export type CaseSummary =
  | { shapley: ByRole; coreEmpty: boolean }
  | {
      deals: number;
      passing: number;
      unanimous: number;
      pareto: number;
      bestTotal: number;
      nash: ByRole | null;
    };

export function summariseCase(scenario: Case): CaseSummary {
  const byRole = (values: number[]): ByRole =>
    Object.fromEntries(scenario.roles.map(({ id }, role) => [id, values[role] ?? 0]));
  if (scenario.coalitions)
    return { shapley: byRole(shapleyValues(scenario)), coreEmpty: isCoreEmpty(scenario) };
  const space = new DealSpace(scenario);
  const nash = space.nash();
  return {
    deals: space.size,
    passing: space.passing().length,
    unanimous: space.unanimous().length,
    pareto: space.frontier().length,
    bestTotal: space.bestTotal,
    nash: nash === null ? null : byRole(space.pointsOf(nash)),
  };
}
