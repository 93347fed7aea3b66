// Who was in and who was out, where more than two bargain.

import { meanBy } from "es-toolkit";
import { shapleyValues } from "@/lib/cases/coalitions";
import { literal } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import { partiesTo } from "../../terms";
import { spaceOf, titleOf } from "../account";
import { howMany, shareBars, someOf, type CaseClass } from "./class";

/** A deal closes on the last signature that it needs, so a missing one does not show who lost by it. */
export function leftOut(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  if (agreements.length === 0) return null;
  const rows = scenario.roles.map(({ title, noDeal }, role) => ({
    label: title,
    cases: agreements.map(({ points }) => (points[role] ?? 0) < noDeal),
  }));
  const count = agreements.filter((_, deal) => rows.some(({ cases }) => cases[deal])).length;
  const title = `${someOf(count, agreements.length, "deal")} left a party worse off than no deal`;
  const space = spaceOf(scenario);
  return found.finding({
    chart: shareBars(
      { id: "left-out", title, categoryLabel: "Party", valueLabel: "Deals that left it worse off" },
      rows,
    ),
    summary: `Of ${space.size.toLocaleString("en-GB")} possible deals, ${space.unanimous().length.toLocaleString("en-GB")} suited everyone.`,
    strength: 0.95,
    guess: howMany("How many deals left a party worse off than no deal?", count, agreements.length),
    teaching: {
      question: "Which coalition could block, and did it know?",
      followUp: "Ask those who were left out when they first noticed.",
      answers: [
        "“We wanted different things, so we never talked.”",
        "“Once they had enough, they stopped asking me.”",
      ],
      point:
        "Without a veto, you have power only while the others need your signature, or while you stand with enough others to block.",
    },
  });
}

export function shares(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  if (agreements.length === 0) return null;
  const fair = shapleyValues(scenario).map(Math.round);
  const got = fair.map((_, role) =>
    Math.round(meanBy(agreements, ({ points }) => points[role] ?? 0)),
  );
  const role = fair.indexOf(Math.max(...fair));
  const [own = 0, due = 0] = [got[role], fair[role]];
  const strongest = titleOf(scenario, role);
  return found.finding({
    chart: {
      kind: "bars",
      id: "shares",
      title: `${strongest} ${agreements.length > 1 ? "averaged" : "got"} ${own}, against a Shapley value of ${due}`,
      categoryLabel: "Role",
      valueLabel: "Average share",
      unit: "count",
      stacked: false,
      categories: scenario.roles.map(({ title }) => literal(title)),
      series: [{ label: "Your deals", look: "first", values: got }],
      benchmark: { label: "Shapley value", values: fair },
    },
    summary: "The Shapley value is what a role adds, on average, by joining.",
    strength: 0.9,
    guess: {
      question: `Did ${strongest} get more than it adds to a coalition on average, or less?`,
      options: ["More", "The same", "Less"],
      answer: 1 - Math.sign(own - due),
    },
    teaching: {
      question: "What made an offer stick?",
      followUp: "Which idea of fairness did you argue for, and whom did it favour?",
      answers: [
        "“Equal shares were the only split that nobody could argue with.”",
        "“We promised not to listen to other offers.”",
      ],
      point:
        "There are several fair splits, and each side finds the one that suits it. What you add sets your power, but asking for all of it makes you worth replacing.",
      caveat: "A role that was left out counts with its points for no deal.",
    },
  });
}

export function outbid(found: CaseClass): Finding | null {
  const { scenario, agreements } = found;
  const rows = scenario.roles.map(({ title }, role) => ({
    label: title,
    cases: agreements.map(
      ({ offers, terms }) =>
        !partiesTo(scenario, terms).includes(role) &&
        offers.some((offer) => partiesTo(scenario, offer.terms).includes(role)),
    ),
  }));
  if (agreements.length === 0) return null;
  const count = agreements.filter((_, deal) => rows.some(({ cases }) => cases[deal])).length;
  const title = `${someOf(count, agreements.length, "deal")} shut out someone who had been in an offer`;
  return found.finding({
    chart: shareBars(
      { id: "outbid", title, categoryLabel: "Role", valueLabel: "Deals that shut it out" },
      rows,
    ),
    summary: "They were in a proposed coalition, and not in the final one.",
    strength: 0.95,
    guess: howMany(
      "How many deals shut out someone who had been in an offer?",
      count,
      agreements.length,
    ),
    teaching: {
      question: "When did you know that you were out?",
      followUp: "What could you have offered, and to whom?",
      answers: ["“They went off to talk without me.”", "“I held out for a little more.”"],
      point:
        "Whoever is left out can always offer one partner more. A deal lasts when its members have a reason to refuse.",
    },
  });
}
