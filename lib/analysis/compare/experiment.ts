// An activity's groups against each other, as findings.

import type { Game } from "@/lib/engine/game";
import type { Finding } from "@/lib/engine/report/finding";
import { LEVEL, strengthOf } from "@/lib/engine/report/findings/gap";
import type { TableRecord } from "@/lib/engine/report/report";
import { compared, type Compared, type Side } from "./charts";
import { groupsOf, isExperiment, optionsLabel } from "./groups";
import { pairUp } from "./verdict";

function findingOf(
  { measure, chart, top, bottom, size, verdict, caution }: Compared,
  sides: Side[],
): Finding {
  const cases = Math.min(...[top, bottom].map(({ tally, dots }) => tally?.cases ?? dots.length));
  const { higher } = pairUp(top.dots, bottom.dots);
  return {
    chart,
    strength: strengthOf(Math.min(size, 1), cases, higher, top.dots.length * bottom.dots.length),
    guess: {
      question: `${measure.title}: at which tables was it higher?`,
      options: [...sides.map(({ label }) => label), "About the same"],
      answer: size < LEVEL && !verdict?.lean ? sides.length : sides.indexOf(top.side),
    },
    notes: {
      ask: `${chart.question} Hear a table from each side.`,
      answers: [
        "“That is just how our table was.” Ask whether the other tables on their side did the same.",
        "“The rule changed what I could get away with.” Ask what they would have done without it.",
      ],
      point: verdict?.lean
        ? "Tables got their rules by lot, so the rule made this difference, and not who sat there. We tend to put down to character what the situation brought about."
        : "One class cannot settle what this rule does. Use the two sides to ask how a rule changes what is worth doing, and who gets to set the rules at work.",
      caution,
    },
  };
}

/** There are none unless the tables' options differ. */
export function experimentFindings(game: Game, records: TableRecord[]): Finding[] {
  if (!isExperiment(game, records)) return [];
  const groups = groupsOf(game, records);
  const sides = groups.map((group) => {
    const label = optionsLabel(group, groups);
    return { ...group, label, where: `with “${label}”` };
  });
  const scope = `In this ${groups[0]?.simulated ? "simulated " : ""}class`;
  return compared(sides, { scope, categoryLabel: "Tables with", byLot: true }).map((one) =>
    findingOf(one, sides),
  );
}
