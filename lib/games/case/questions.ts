// The questions that show whether a student has understood their own points. Events store the
// places of questions and options, and whether each try was right.

import { levelCount, stakeIn, worthOf, type Case, type Issue, type Role } from "@/lib/cases/case";
import type { MarkedQuestion } from "@/lib/engine/optional/homework";
import { listOf } from "@/lib/engine/phrase";
import { atSeat } from "@/lib/engine/seat";
import { numberText, termsText, type RoleIndex } from "./terms";

/** Two or three, made from nothing but the role's own points and what everyone knows. */
export function questionsFor(scenario: Case, role: RoleIndex): MarkedQuestion[] {
  const own = atSeat(scenario.roles, role + 1);
  const { issues } = scenario;
  if (!issues) return [noDeal(own, Math.max(10, Math.abs(own.noDeal))), ...partners(scenario, own)];
  const span = issues.reduce((sum, issue) => sum + stakeIn(own, issue), 0);
  return [noDeal(own, span), ...priority(own, issues), worth(scenario, own, issues, span)];
}

/** The answer among three wrong ones, in rising order, at a place that varies with the answer. */
function amongNumbers(answer: number, span: number): Pick<MarkedQuestion, "options" | "right"> {
  const gap = Math.max(1, Number((span / 8).toPrecision(1)));
  const below = Math.floor(Math.abs(answer) / gap);
  const place = below % 4;
  return {
    options: [0, 1, 2, 3].map((at) => numberText(answer + (at - place) * gap)),
    right: [place],
  };
}

const noDeal = (own: Role, span: number): MarkedQuestion => ({
  text: "What do you get if there is no deal?",
  ...amongNumbers(own.noDeal, span),
  hint: "Look for “No deal” beside your points. Any offer has to beat that.",
});

function priority(own: Role, issues: Issue[]): MarkedQuestion[] {
  const stakes = issues.map((issue) => stakeIn(own, issue));
  const right = stakes.flatMap((stake, at) => (stake === Math.max(...stakes) ? at : []));
  if (right.length === issues.length) return [];
  return [
    {
      text: "Which issue matters most to you?",
      options: issues.map(({ title }) => title),
      right,
      hint: "Find the issue with the widest gap between your best result and your worst.",
    },
  ];
}

/** The deal is the middle of every issue, so that it suggests no opening offer. */
function worth(scenario: Case, own: Role, issues: Issue[], span: number): MarkedQuestion {
  const deal = issues.map((issue) => Math.floor(levelCount(issue) / 2));
  return {
    text: `What would this deal be worth to you? ${termsText(scenario, { deal })}.`,
    ...amongNumbers(worthOf(own, issues, deal), span),
    hint:
      issues.length > 1
        ? "Find your points for each of these terms, and add them up."
        : "Find these terms among your points.",
  };
}

function partners({ roles, coalitions = [] }: Case, own: Role): MarkedQuestion[] {
  const joined = coalitions.filter((coalition) => coalition.roles.includes(own.id));
  const [smallest] = joined.toSorted((a, b) => a.roles.length - b.roles.length);
  const alone: MarkedQuestion = {
    text: `You are offered a share of ${numberText(own.noDeal + 1)}. Is that better than being left out?`,
    options: ["Yes", "No"],
    right: [0],
    hint: "Whoever is left out gets the same as with no deal.",
  };
  if (!smallest) return [alone];
  const others = roles.filter(({ id }) => id !== own.id && smallest.roles.includes(id));
  return [
    {
      text: `How much could you share with ${listOf(others.map(({ title }) => title))}, and nobody else?`,
      ...amongNumbers(smallest.value, smallest.value),
      hint: "Find that coalition in the list.",
    },
    alone,
  ];
}
