// What a case says to one student. It compares them only with others in the same role.

import { compact, mean } from "es-toolkit";
import type { Case } from "@/lib/cases/case";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { counted } from "@/lib/engine/phrase";
import type { PlayerReport, Sitting } from "@/lib/engine/report/player-report";
import { roleAt } from "../state";
import { numberText, termsText, type RoleIndex } from "../terms";
import { bargainOf, betterDeal, titleOf, worthAt, type Bargain, type Table } from "./account";
import { changesTo } from "./table-charts";
import { turningPointsFor } from "./turning-points";

function offersChart(scenario: Case, role: RoleIndex, { offers }: Bargain): TimelineChart | null {
  if (offers.length < 2) return null;
  const latest = (own: boolean): (number | null)[] =>
    offers.map((_, at) => {
      const offer = offers.slice(0, at + 1).findLast((each) => (each.role === role) === own);
      return offer ? worthAt(scenario, role, offer.terms) : null;
    });
  return {
    kind: "timeline",
    id: "own-line",
    title: "What each offer was worth to you",
    summary: "Your side’s latest offer, and the latest from anyone else.",
    question: "",
    xLabel: "Offer",
    xStart: 1,
    panels: [
      {
        title: `In ${scenario.scoreUnit || "points"}`,
        unit: "count",
        goal: { value: worthAt(scenario, role, null), label: "No deal" },
        series: [
          { label: "Yours", look: "first", values: latest(true) },
          { label: "Theirs", look: "neutral", values: latest(false) },
        ],
      },
    ],
  };
}

function missed(scenario: Case, role: RoleIndex, { terms, points }: Bargain): string | null {
  const better = terms && betterDeal(scenario, terms);
  if (!terms || !better) return null;
  const gain = (better.points[role] ?? 0) - (points[role] ?? 0);
  const changes = changesTo(scenario, terms, better.terms).join("; ");
  return `Another deal would have cost nobody anything, and given ${gain > 0 ? `you ${numberText(gain)} more` : "someone else more"} (${changes}).`;
}

function againstPeers(own: number, peers: number[]): string | null {
  if (peers.length === 0) return null;
  const average = numberText(mean(peers));
  if (peers.length === 1) return `At the one other table with a result, your role got ${average}.`;
  const below = peers.filter((points) => points < own).length;
  const rank = below > 0 ? `, and you got more than ${below} of them` : "";
  return `In your role, the ${counted(peers.length, "other table")} averaged ${average}${rank}.`;
}

export function playerReport(
  record: Table,
  { seat, otherTables = [] }: Sitting<Table>,
): PlayerReport {
  const { scenario, preparations, outcome } = record.state;
  const role = roleAt(record.state, seat);
  const bargain = bargainOf(record);
  const own = bargain.points[role] ?? 0;
  const plan = preparations[seat - 1]?.plan;
  const peers = otherTables
    .filter(({ state }) => state.outcome)
    .map((other) => bargainOf(other).points[role] ?? 0);
  const others = scenario.roles.flatMap(({ title, noDeal }, each) =>
    each === role
      ? []
      : `${title} got ${numberText(bargain.points[each] ?? 0)} (no deal: ${numberText(noDeal)}).`,
  );
  const details = [
    `Your role was ${titleOf(scenario, role)}, and no deal was worth ${numberText(worthAt(scenario, role, null))} to you.`,
    bargain.terms && `The terms were ${termsText(scenario, bargain.terms)}.`,
    ...(outcome ? others : []),
    plan &&
      `You had set a target of ${numberText(plan.target)}, and a walk-away point of ${numberText(plan.walkAway)}.`,
    outcome && againstPeers(own, peers),
    missed(scenario, role, bargain),
  ];
  return {
    details: compact(details),
    chart: offersChart(scenario, role, bargain),
    turningPoints: turningPointsFor(scenario, role, bargain),
    panels: [],
    habits: [],
    prompts: [
      "What did you believe about the other side that turned out to be wrong?",
      "Which question do you wish that you had asked, and when?",
    ],
  };
}
