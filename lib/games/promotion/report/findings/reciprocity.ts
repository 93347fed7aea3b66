import type { Finding } from "@/lib/engine/report/finding";
import { shareBars } from "@/lib/engine/report/findings/bars";
import { between } from "@/lib/engine/report/findings/gap";
import { rate } from "@/lib/engine/report/findings/trials";
import { guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import type { Interaction } from "@/lib/engine/report/relationships";
import { accountOf } from "../account";
import { KINDS } from "../interactions";
import type { Class, Table } from "./players";
import { TEACHING } from "./teaching";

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

export function reciprocity(sample: Class): Finding | null {
  const votes = sample.gather((record) => repayments(sample, record));
  const helped = votes.filter(({ after }) => after === "help");
  const harmed = votes.filter(({ after }) => after === "harm");
  if (helped.length === 0 || harmed.length === 0) return null;
  const gap = between(helped, harmed);
  return sample.finding({
    chart: {
      id: "reciprocity",
      title: titleBetween(gap, helped, harmed, {
        higher: "You voted Up more often after help than after harm",
        lower: "You voted Up more often after harm than after help",
        level: "You voted Up about equally often after help and after harm",
      }),
      categoryLabel: "The voter had been",
      ...shareBars("Votes that were Up", "first", { Helped: helped, Harmed: harmed }),
    },
    counts: `${rate(helped, "vote")} were Up when the card’s player had last helped the voter, against ${rate(harmed)} after harm`,
    gap,
    guess: guessWhich(
      "Whom were you more likely to vote Up?",
      gap,
      "Someone who helped you",
      "Someone who harmed you",
    ),
    teaching: TEACHING.reciprocity,
  });
}
