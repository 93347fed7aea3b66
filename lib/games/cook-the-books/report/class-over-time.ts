// The class's chart of cheating: how often the books were cooked, and how often that was caught.

import type { Series } from "@/lib/charts/description";
import { counted } from "@/lib/engine/phrase";
import { classTables, lastValue, scopeNote } from "@/lib/engine/report/class-over-time";
import { totalsByRound } from "@/lib/engine/report/class-over-time";
import type { Finding } from "@/lib/engine/report/finding";
import { Sample } from "@/lib/engine/report/findings/sample";
import { COMPANIES, type Verdict } from "../pieces";
import { accountOf, type Table } from "./account";

const QUESTION = "What did getting away with it do to the next round?";

function titleOf(cooked: number, caught: number): string {
  if (cooked === 0) return "Nobody cooked the books";
  const times = (count: number): string => (count === 1 ? "once" : `${count} times`);
  const catches = caught === 0 ? "never caught" : `caught ${times(caught)}`;
  return `Companies cooked the books ${times(cooked)}, and were ${catches}`;
}

export function classOverTime(records: Table[]): Finding | null {
  const tables = classTables(records).filter(({ state }) => state.rounds.length > 0);
  if (tables.length === 0) return null;
  const sample = new Sample(records);
  const totals = (...verdicts: Verdict[]): number[] =>
    totalsByRound(
      tables.map((record) => {
        const { state } = record;
        const cooks = accountOf(record).plays.filter(
          ({ card, by }) => card === "cook" && sample.counts(by),
        );
        return state.rounds.map(
          ({ books }, index) =>
            COMPANIES.filter(
              (company) =>
                verdicts.includes(books[company].verdict) &&
                cooks.some((play) => play.round === index + 1 && play.company === company),
            ).length,
        );
      }),
    );
  const cooked: Series = { label: "Cooked", look: "bad", values: totals("cooked", "caught") };
  const caught: Series = { label: "Caught", look: "first", values: totals("caught") };
  const [cheats, catches] = [lastValue(cooked), lastValue(caught)];
  return {
    chart: {
      kind: "timeline",
      id: "class-over-time",
      title: titleOf(cheats, catches),
      summary: `The gap between the lines is the cheating that paid: ${counted(cheats - catches, "point")}.`,
      question: QUESTION,
      xLabel: "Round",
      xStart: 0,
      sloped: true,
      panels: [
        {
          title: "Times so far, in the class",
          unit: "count",
          series: [cooked, caught],
          gapFrom: 0,
        },
      ],
    },
    strength: 1,
    guess: {
      question: "When a company cooked the books, how often was it caught?",
      options: ["Less than half the time", "Half the time or more"],
      answer: cheats === 0 ? null : Number(catches * 2 >= cheats),
    },
    notes: {
      ask: `${QUESTION} Ask someone who played fair when they first thought of cooking.`,
      answers: [
        "The other company was doing it, so we had to.",
        "Once it had worked, it stopped feeling risky.",
        "I did it for the team.",
      ],
      point:
        "People learn what is allowed from what goes unpunished. A rule that is rewarded when broken, and seldom checked, teaches a group to break it.",
      caution: `A company counts once a round, however many of its players cooked. ${scopeNote(tables.length, sample.simulated)} A game that has ended keeps its total, so a line that flattens does not show that people stopped.`,
    },
  };
}
