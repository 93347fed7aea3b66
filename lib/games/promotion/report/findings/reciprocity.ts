import type { BarChart } from "@/lib/charts/bars/chart";
import { compare, rate, shareBars, titleFor } from "@/lib/engine/report/findings";
import type { Interaction } from "@/lib/engine/report/relationships";
import { accountOf } from "../account";
import { KINDS } from "../interactions";
import type { Class, Table } from "./players";

/** Each vote, by the last thing that the card's player was seen to do to the voter. */
function repayments(
  sample: Class,
  record: Table,
): { hit: boolean; after: Interaction["effect"] }[] {
  const latest = new Map<string, Interaction["effect"]>();
  return accountOf(record).interactions.flatMap(({ kind, from, to, effect, by, secret }) => {
    if (effect !== "none" && by !== "timeout" && !secret) latest.set(`${from} ${to}`, effect);
    const after = latest.get(`${to} ${from}`);
    return kind === KINDS.vote && sample.counts(by) && after
      ? [{ hit: effect === "help", after }]
      : [];
  });
}

export function reciprocity(sample: Class): BarChart | null {
  const votes = sample.gather((record) => repayments(sample, record));
  const helped = votes.filter(({ after }) => after === "help");
  const harmed = votes.filter(({ after }) => after === "harm");
  if (helped.length === 0 || harmed.length === 0) return null;
  const verdict = compare(helped, harmed);
  return {
    id: "reciprocity",
    title: titleFor(verdict, {
      higher: "Players voted Up more often after help than after harm",
      lower: "Players voted Up more often after harm than after help",
      open: "votes repaid help and harm",
    }),
    summary: sample.say(
      `${rate(helped, "vote")} were Up when the card’s player had last helped the voter, against ${rate(harmed)} after harm`,
      verdict,
    ),
    question: "Did favours come back? Did grudges?",
    categoryLabel: "The voter had been",
    ...shareBars("Votes that were Up", "first", { Helped: helped, Harmed: harmed }),
  };
}
