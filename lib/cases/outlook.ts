// What the editor says of a case as it is typed: whether a deal is possible, and a chart.

import type { Chart } from "@/lib/charts/kinds";
import type { Point } from "@/lib/charts/scatter/chart";
import { listOf, literal } from "@/lib/engine/phrase";
import { isRange, levelText, levelValue, type Case, type RangeIssue } from "./case";
import { isCoreEmpty, shapleyValues } from "./coalitions";
import { dealPlot, placeOf } from "./deal-plot";
import { DealSpace } from "./deal-space";
import { figure } from "./figure";

export interface Outlook {
  isPossible: boolean;
  verdict: string;
  facts: string[];
  chart: Chart;
}

const described = (
  title: string,
  summary: string,
): Pick<Chart, "id" | "title" | "summary" | "question"> => ({
  id: "outlook",
  title,
  summary: literal(summary),
  question: "",
});

/** With more than two roles, the chart sets `role` against the others. */
export function outlookOf(scenario: Case, role: number): Outlook {
  if (scenario.coalitions) return coalitionOutlook(scenario);
  const { roles, issues = [] } = scenario;
  const space = new DealSpace(scenario);
  const [passing, unanimous, nash] = [space.passing(), space.unanimous(), space.nash()];
  const isPossible = passing.length > 0;
  const verdict = isPossible ? "A deal is possible" : "No deal is possible";
  const of = `of the ${figure(space.size)} possible deals`;
  const counts =
    passing.length === unanimous.length
      ? `${figure(passing.length)} ${of} would suit everyone, being worth at least as much as no deal.`
      : `${figure(passing.length)} ${of} would pass, and ${figure(unanimous.length)} would suit everyone.`;
  const facts = [
    isPossible
      ? counts
      : `None ${of} is worth as much as no deal to enough roles. Lower someone’s points for no deal.`,
  ];

  const [issue] = issues;
  if (issues.length === 1 && issue && isRange(issue) && roles.length === 2) {
    const [low, high] = [unanimous[0], unanimous.at(-1)];
    if (low !== undefined && high !== undefined)
      facts.push(
        `The bargaining zone runs from ${levelText(issue, low)} to ${levelText(issue, high)}.`,
      );
    return {
      isPossible,
      verdict,
      facts,
      chart: zoneChart(scenario, issue, space, facts.join(" ")),
    };
  }

  facts.push(
    `The frontier holds ${figure(space.frontier().length)} of all the deals: those that cannot be made better for one role without costing another.`,
  );
  const balanced = nash === null ? [] : [space.pointsOf(nash)];
  for (const points of balanced) {
    const shares = roles.map(({ title }, at) => `${title} ${figure(points[at] ?? 0, 2)}`);
    facts.push(`The most balanced good deal (Nash’s) gives ${listOf(shares)}.`);
  }
  const points = balanced.map((each) => ({ at: placeOf(each, role) }));
  const chart: Chart = {
    ...described("Points in every possible deal", facts.join(" ")),
    ...dealPlot(scenario, space, role),
    groups: [{ label: "Most balanced", look: "second", points }],
  };
  return { isPossible, verdict, facts, chart };
}

function zoneChart({ roles }: Case, issue: RangeIssue, space: DealSpace, summary: string): Chart {
  const valueAt = (level: number): number => Number(levelValue(issue, level));
  const zone = space.unanimous();
  const [low = 0, high = 0] = [zone[0], zone.at(-1)];
  const gain = (role: number, level: number): Point => [
    valueAt(level),
    (space.pointsOf(level)[role] ?? 0) - (roles[role]?.noDeal ?? 0),
  ];
  return {
    ...described("The bargaining zone", summary),
    kind: "scatter",
    xLabel: issue.unit ? `${issue.title} (${issue.unit})` : issue.title,
    yLabel: "Gain over no deal",
    ...(zone.length > 0 && {
      zone: { label: "Bargaining zone", left: valueAt(low), right: valueAt(high) },
    }),
    rules: [{ axis: "y", at: 0, label: "No deal" }],
    traces: roles.map(({ title }, role) => ({
      label: title,
      look: role + 1,
      style: role ? "dashed" : "solid",
      points: [gain(role, 0), gain(role, space.size - 1)],
    })),
    groups: [],
  };
}

function coalitionOutlook(scenario: Case): Outlook {
  const { roles, coalitions = [] } = scenario;
  const worthwhile = coalitions.filter(
    ({ roles: ids, value }) =>
      value >= roles.reduce((sum, { id, noDeal }) => sum + (ids.includes(id) ? noDeal : 0), 0),
  ).length;
  const facts = [
    `Coalitions worth at least as much as no deal to their members: ${worthwhile} of ${coalitions.length}.`,
    isCoreEmpty(scenario)
      ? "Every split can be outbid: some roles could always do better by themselves."
      : "Some splits cannot be outbid, so a table can reach a stable deal.",
    "A role’s Shapley value is what it adds to a coalition, on average.",
  ];
  return {
    isPossible: worthwhile > 0,
    verdict: worthwhile > 0 ? "A deal is possible" : "No deal is possible",
    facts,
    chart: {
      ...described("Shapley values", facts.join(" ")),
      kind: "bars",
      categoryLabel: "Role",
      valueLabel: "Shapley value",
      unit: "count",
      stacked: false,
      categories: roles.map(({ title }) => literal(title)),
      series: [{ label: "Shapley value", look: "first", values: shapleyValues(scenario) }],
    },
  };
}
