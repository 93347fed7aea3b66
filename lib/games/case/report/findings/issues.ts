// What a class made of several issues: the frontier, the trades, and the guesses.

import { sumBy } from "es-toolkit";
import {
  isRange,
  levelCount,
  levelText,
  pointsAt,
  stakeIn,
  type Case,
  type Issue,
  type Role,
} from "@/lib/cases/case";
import { dealPlot, placeOf } from "@/lib/cases/deal-plot";
import type { Finding } from "@/lib/engine/report/finding";
import { betterDeal, levelsOf, spaceOf, titleOf } from "../account";
import { howMany, shareBars, someOf, type CaseClass } from "./class";

/** More deals than this would hide each other behind their tables' numbers. */
const MOST_LABELLED = 6;

/** A role cares more about an issue if it has this much more of its points riding on it. */
const CARES_MORE = 0.03;

export function frontier(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  if (agreements.length === 0) return null;
  const { length } = agreements;
  const wasteful = agreements.filter(({ terms }) => betterDeal(scenario, terms)).length;
  const deals = agreements.map(({ table, points }) => ({
    at: placeOf(points),
    ...(length <= MOST_LABELLED && { label: `Table ${table}` }),
  }));
  const isPair = scenario.roles.length === 2;
  return found.finding({
    chart: {
      ...dealPlot(scenario, spaceOf(scenario)),
      id: "frontier",
      title: `${someOf(wasteful, length, "deal")} left points on the table`,
      groups: [{ label: "Your deals", look: "bad", points: deals }],
    },
    summary: isPair
      ? "Below the frontier, one side could gain at no cost to the other."
      : "Points are left if someone could gain at nobody’s cost.",
    strength: isPair ? 0.95 : 0.65,
    guess: howMany("How many deals could have been bettered at nobody’s cost?", wasteful, length),
    teaching: {
      question: "What did you leave on the table?",
      followUp: "Ask the table nearest the frontier what they asked each other.",
      answers: [
        "“We went issue by issue, and split each one.”",
        "“We said what mattered most, and swapped.”",
      ],
      point:
        "A deal can feel fair and still waste value. Once you have one, ask whether any change would suit you both.",
      ...(!isPair && {
        caveat:
          "The chart sets one role against the sum of the rest, so a deal below its line may still be one that cannot be bettered for everyone.",
      }),
    },
  });
}

const shareOfPoints = ({ issues = [] }: Case, role: Role, issue: Issue): number =>
  stakeIn(role, issue) / (sumBy(issues, (each) => stakeIn(role, each)) || 1);

/** From 0 at the role's worst level to 1 at its best. */
function satisfaction(role: Role, issue: Issue, level = 0): number {
  const worst = Math.min(...(role.points?.[issue.id] ?? [0]));
  return stakeIn(role, issue) ? (pointsAt(role, issue, level) - worst) / stakeIn(role, issue) : 1;
}

const isBest = (role: Role, issue: Issue, level?: number): boolean =>
  satisfaction(role, issue, level) > 1 - 1e-9;

/** The level that is every role's first choice, if there is one and they all care. */
function commonLevel({ roles }: Case, issue: Issue): number | undefined {
  const levels = isRange(issue) ? [0, levelCount(issue) - 1] : [...issue.options.keys()];
  if (roles.some((role) => stakeIn(role, issue) === 0)) return undefined;
  return levels.find((level) => roles.every((role) => isBest(role, issue, level)));
}

export function trades(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  const rows = (scenario.issues ?? []).flatMap((issue, at) => {
    const [keen, other] = scenario.roles
      .map((role) => ({ role, share: shareOfPoints(scenario, role, issue) }))
      .sort((a, b) => b.share - a.share);
    if (
      !keen ||
      !other ||
      keen.share - other.share < CARES_MORE ||
      commonLevel(scenario, issue) !== undefined
    )
      return [];
    const cases = agreements.map(
      ({ terms }) => satisfaction(keen.role, issue, levelsOf(terms)[at]) > 0.5,
    );
    return { label: `${issue.title}: ${keen.role.title}`, cases };
  });
  const all = rows.flatMap(({ cases }) => cases);
  if (all.length === 0) return null;
  const won = all.filter(Boolean).length;
  return found.finding({
    chart: shareBars(
      {
        id: "trades",
        title: `Whoever cared more got the issue ${won} times out of ${all.length}`,
        categoryLabel: "Issue, and who cared more",
        valueLabel: "They got it",
      },
      rows,
    ),
    summary: "Getting an issue means over half of its points.",
    strength: 0.85,
    guess: howMany("How many issues went to the side that cared more?", won, all.length),
    teaching: {
      question: "What did you assume that they wanted?",
      followUp: "Who gave something up, and then found that it had cost them almost nothing?",
      answers: [
        "“The opposite of me, on everything.”",
        "“I thought that they cared about the same things.”",
      ],
      point:
        "Splitting an issue down the middle wastes the difference in how much you care. Give them theirs, and take yours.",
    },
  });
}

export function commonGround(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  const rows = (scenario.issues ?? []).flatMap((issue, at) => {
    const common = commonLevel(scenario, issue);
    const missed = agreements.map(({ terms }) =>
      scenario.roles.some((role) => !isBest(role, issue, levelsOf(terms)[at])),
    );
    return common === undefined
      ? []
      : { label: `${issue.title}: ${levelText(issue, common)}`, cases: missed };
  });
  if (rows.length === 0 || agreements.length === 0) return null;
  const missed = agreements.filter((_, deal) => rows.some(({ cases }) => cases[deal])).length;
  const title = `${someOf(missed, agreements.length, "deal")} missed something that everyone wanted`;
  return found.finding({
    chart: shareBars(
      { id: "common-ground", title, categoryLabel: "Issue", valueLabel: "Missed" },
      rows,
    ),
    summary: "Here every side had the same first choice.",
    strength: missed > 0 ? 0.9 : 0.55,
    guess: howMany(
      "How many deals missed something that everyone wanted?",
      missed,
      agreements.length,
    ),
    teaching: {
      question: "When did you find out that you agreed?",
      followUp: "Did anyone notice, and ask for something in return all the same?",
      answers: ["“Just now.”", "“I offered the middle, to be fair.”"],
      point: "We assume that the other side wants the opposite. Ask before you concede.",
    },
  });
}

export function priorityGuesses(found: CaseClass): Finding | null {
  const { scenario, plans } = found;
  const { issues = [], roles } = scenario;
  const rows = roles.map((role, about) => {
    const stakes = issues.map((issue) => stakeIn(role, issue));
    const top = Math.max(...stakes);
    const cases = plans.flatMap(({ guesses }) => {
      const guess = guesses[about];
      return typeof guess === "number" ? stakes[guess] === top : [];
    });
    return { label: `${titleOf(scenario, about)}: ${issues[stakes.indexOf(top)]?.title}`, cases };
  });
  const all = rows.flatMap(({ cases }) => cases);
  if (issues.length < 2 || all.length === 0) return null;
  const right = all.filter(Boolean).length;
  const title = `${someOf(right, all.length, "guess", "guesses")} named the issue that mattered most to them`;
  return found.finding({
    chart: shareBars(
      {
        id: "priority-guesses",
        title,
        categoryLabel: "Role, and its top issue",
        valueLabel: "Guessed right",
      },
      rows,
    ),
    summary: "You guessed before the bargaining began.",
    strength: 0.75,
    guess: howMany("How many guesses at another side’s top issue were right?", right, all.length),
    teaching: {
      question: "What did you ask?",
      followUp: "Who asked the other side what mattered most, and got an honest answer?",
      answers: [
        "“I did not think that they would tell me.”",
        "“I could see it from what they would not move on.”",
      ],
      point:
        "A guess is a place to start. Asking which of two packages they prefer tells you more, and costs nothing.",
    },
  });
}
