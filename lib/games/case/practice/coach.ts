import { worthOf } from "@/lib/cases/case";
import type { Situation } from "@/lib/engine/bots/bot";
import type { Advice } from "@/lib/engine/optional/practice";
import { dealOf } from "../state";
import { worthTo } from "../terms";
import type { CaseGame } from "../types";
import type { View } from "../view";
import { jazzNight } from "./jazz-night";

/** Saturday, with the café's sound system. The fee moves points between the sides, and adds none. */
const BEST_TRADE = [0, 2, 2];

export function coach({ view, content }: Situation<CaseGame>): Advice<CaseGame> {
  if (view.phase === "over" || !content) return { text: lookBack(view) };
  if (view.phase === "preparing") {
    return {
      text: view.own?.plan
        ? "Now answer the questions about your points. A wrong answer costs nothing."
        : `Read your brief, and make a plan. No deal gives you ${content.own.noDeal} points, so walk away below that. Set your target well above it.`,
    };
  }
  const theirs = view.offers.findLast(
    ({ role, status }) => role !== content.role && status === "open",
  );
  const made = view.offers.filter(({ role }) => role === content.role).length;
  if (!theirs)
    return {
      text: "Build a package and propose it. Ask for a lot at first: only you see what it is worth to you.",
    };
  const worth = worthTo(content, content.role, content.own, theirs.terms);
  const next =
    worth < content.own.noDeal
      ? "That is less than no deal, so counter. Give way on what costs you least."
      : worth >= (view.own?.plan?.target ?? Infinity)
        ? "That meets your target. Sign it, or see if a trade gets you more."
        : made < 2
          ? "It beats no deal, but there is no hurry. Counter, and watch what they hold on to."
          : "It beats no deal. Sign it, or offer what they hold on to for what you care about most.";
  return { text: `Their offer is worth ${worth} to you. ${next}` };
}

function lookBack(view: View): string {
  const terms = dealOf(view)?.terms;
  const { roles, issues = [] } = jazzNight;
  const total = (deal: number[]): number =>
    roles.reduce((sum, role) => sum + worthOf(role, issues, deal), 0);
  const trade = "You cared more about the evening, and they about the sound system.";
  if (!terms || !("deal" in terms))
    return `No deal, though there was room for one. ${trade} Look at their points, and try again.`;
  const missed = total(BEST_TRADE) - total(terms.deal);
  return missed === 0
    ? `${trade} You found that trade, and left nothing on the table.`
    : `${trade} Saturday with the café’s system would have made ${missed} more points to share.`;
}
