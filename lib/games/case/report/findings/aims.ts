// What people asked for and aimed at, against what they got. These suit every case.

import { sumBy } from "es-toolkit";
import type { Case } from "@/lib/cases/case";
import type { Point, ScatterChart } from "@/lib/charts/scatter/chart";
import type { Finding } from "@/lib/engine/report/finding";
import type { RoleIndex } from "../../terms";
import { worthAt } from "../account";
import { howMany, someOf, type CaseClass } from "./class";

/** Each role has its own marker, since the points of different roles do not compare. */
function byRole(
  { roles }: Case,
  all: { role: RoleIndex; at: Point }[],
): Pick<ScatterChart, "kind" | "groups" | "traces"> {
  const values = all.flatMap(({ at }) => at);
  const ends = [Math.min(0, ...values), Math.max(...values)];
  return {
    kind: "scatter",
    traces: [
      {
        label: "Got it all",
        look: "neutral",
        style: "dashed",
        points: ends.map((end) => [end, end]),
      },
    ],
    groups: roles.map(({ title }, role) => ({
      label: title,
      look: role + 1,
      points: all.filter((each) => each.role === role).map(({ at }) => ({ at })),
    })),
  };
}

export function firstOffers(found: CaseClass): Finding | null {
  const { scenario } = found;
  const openings = found.agreements.flatMap(({ offers: [first], points }) => {
    if (!first) return [];
    const { role } = first;
    const noDeal = worthAt(scenario, role, null);
    const at: Point = [worthAt(scenario, role, first.terms) - noDeal, (points[role] ?? 0) - noDeal];
    return { role, at };
  });
  const [asked, got] = [sumBy(openings, ({ at }) => at[0]), sumBy(openings, ({ at }) => at[1])];
  if (asked <= 0) return null;
  const kept = Math.round((100 * got) / asked);
  return found.finding({
    chart: {
      ...byRole(scenario, openings),
      id: "first-offers",
      title:
        kept > 0
          ? `Whoever opened got ${kept}% of the gain that they first asked for`
          : "Whoever opened gained nothing over no deal",
      xLabel: "Gain asked for first",
      yLabel: "Gain in the deal",
    },
    summary: "A gain is what you get beyond what no deal would give you.",
    strength: 0.7,
    guess: {
      question: "How much of their first demand did those who opened get?",
      options: ["Under a third", "One to two thirds", "Over two thirds"],
      answer: kept < 33 ? 0 : kept <= 67 ? 1 : 2,
    },
    teaching: {
      question: "Who spoke first, and what did it do?",
      followUp: "Ask those who heard a bold first offer how it changed their own.",
      answers: [
        "“I waited, so as not to give anything away.”",
        "“Their number made mine feel silly.”",
      ],
      point:
        "A first offer tends to pull the result towards it. Open when you know enough to be ambitious, and can give a reason.",
      caveat: "Only offers that were entered in the app count, and not those that were made aloud.",
    },
  });
}

export function targets(found: CaseClass): Finding | null {
  const aims = found.plans.map(({ role, target, walkAway, bargain }) => {
    const got = bargain.points[role] ?? 0;
    return { role, at: [target, got] as Point, gaveIn: bargain.terms !== null && got < walkAway };
  });
  if (aims.length === 0) return null;
  const reached = aims.filter(({ at: [target, got] }) => got >= target).length;
  const gaveIn = aims.filter((aim) => aim.gaveIn).length;
  return found.finding({
    chart: {
      ...byRole(found.scenario, aims),
      id: "targets",
      title: `${someOf(reached, aims.length, "target")} ${reached === 1 || (reached === 0 && aims.length <= 2) ? "was" : "were"} reached`,
      xLabel: "Target",
      yLabel: "Result",
    },
    summary: `${gaveIn || "None"} of you ended with a deal below your own walk-away point.`,
    strength: 0.6,
    guess: howMany("How many of you reached the target that you set?", reached, aims.length),
    teaching: {
      question: "Was your target too high, or too low?",
      followUp: "Ask those who reached it whether they stopped pushing when they got there.",
      answers: [
        "“I forgot it once we started.”",
        "“I got it at once, so I should have asked for more.”",
      ],
      point:
        "Bargain with your target in mind, and judge the deal against your walk-away point. A target that is always met is too low.",
    },
  });
}
