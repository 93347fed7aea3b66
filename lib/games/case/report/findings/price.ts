import { levelText, type RangeIssue } from "@/lib/cases/case";
import { listOf } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import { levelsOf, titleOf, worthAt, zoneOf } from "../account";
import { priceAt } from "../table-charts";
import { howMany, shareBars, someOf, type CaseClass } from "./class";

export function prices(found: CaseClass, price: RangeIssue): Finding | null {
  const deals = found.agreements.map(({ table, terms }) => ({
    table,
    level: levelsOf(terms)[0] ?? 0,
  }));
  if (deals.length === 0) return null;
  const levels = deals.map(({ level }) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const zone = zoneOf(found.scenario);
  const [from, to] = zone ?? [0, -1];
  const isMiddling = (level: number): boolean =>
    Math.abs(level - (from + to) / 2) <= (to - from) / 6;
  return found.finding({
    chart: {
      kind: "scatter",
      id: "prices",
      title:
        low === high
          ? `${someOf(deals.length, deals.length, "deal")} closed at ${levelText(price, low)}`
          : `Deals ran from ${levelText(price, low)} to ${levelText(price, high)}`,
      xLabel: price.title,
      yLabel: "Table",
      ...(zone && {
        zone: { label: "Bargaining zone", left: priceAt(price, from), right: priceAt(price, to) },
        // The room is asked to guess about the middle third, so the chart marks it.
        rules: [levelText(price, from), "1/3", "2/3", levelText(price, to)].map((label, third) => ({
          axis: "x",
          at: priceAt(price, from) + ((priceAt(price, to) - priceAt(price, from)) * third) / 3,
          label,
        })),
      }),
      groups: [
        {
          label: "A table’s deal",
          look: "first",
          points: deals.map(({ table, level }) => ({ at: [priceAt(price, level), table] })),
        },
      ],
    },
    summary: zone
      ? `Both would gain at any price between ${listOf(zone.map((level) => levelText(price, level)))}.`
      : "No price was as good as no deal for both sides.",
    strength: 0.95,
    guess: howMany(
      "How many deals ended in the middle third between the two sides’ limits?",
      levels.filter(isMiddling).length,
      levels.length,
    ),
    teaching: {
      question: "Where did you think their limit was?",
      followUp: "Ask the tables at each end what their first offers were.",
      answers: ["“Close to their last offer.”", "“I was thinking about my own limit.”"],
      point:
        "Everyone had the same facts. Where a deal fell depended on what each side believed that the other would take.",
    },
  });
}

/** A guess is too timid if the other side would still have gained at a price beyond it. */
export function limitGuesses(found: CaseClass): Finding | null {
  const { scenario, plans } = found;
  const rows = scenario.roles.map((_, role) => ({
    label: titleOf(scenario, role),
    cases: plans.flatMap((plan) => {
      const level = plan.role === role ? plan.guesses[1 - role] : null;
      if (typeof level !== "number") return [];
      return worthAt(scenario, 1 - role, { deal: [level] }) > worthAt(scenario, 1 - role, null);
    }),
  }));
  const all = rows.flatMap(({ cases }) => cases);
  if (all.length === 0) return null;
  const timid = all.filter(Boolean).length;
  const title = `${someOf(timid, all.length, "guess", "guesses")} fell short of the other side’s real limit`;
  return found.finding({
    chart: shareBars(
      { id: "limit-guesses", title, categoryLabel: "Guessed by", valueLabel: "Fell short" },
      rows,
    ),
    summary: "Each side guessed the other’s limit before bargaining.",
    strength: 0.8,
    guess: howMany(
      "How many of you thought that the other side had less room than it had?",
      timid,
      all.length,
    ),
    teaching: {
      question: "What was your guess based on?",
      followUp: "Did anything that they said make you change it?",
      answers: ["“My own limit, give or take.”", "“The middle of the range.”"],
      point:
        "If you guess too little room, you ask for too little, and their yes seems to prove you right.",
    },
  });
}
