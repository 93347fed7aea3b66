// Deals: how often a promise was kept, and what its receiver did next.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBars } from "@/lib/engine/report/findings/bars";
import { againstShare, between } from "@/lib/engine/report/findings/gap";
import { portion, rate } from "@/lib/engine/report/findings/trials";
import { guessShare, guessWhich, titleBetween } from "@/lib/engine/report/findings/wording";
import { counted } from "@/lib/engine/phrase";
import type { Interaction } from "@/lib/engine/report/relationships";
import type { PromiseKind } from "../../promises";
import { accountOf } from "../account";
import type { Class, Table } from "./players";
import { TEACHING } from "./teaching";

const KIND_NAMES: Record<PromiseKind, string> = {
  "vote-up": "To vote Up",
  "vote-against": "To vote against a rival",
  join: "To join",
  "leave-alone": "To leave alone",
  words: "In their own words",
};

export function promisesKept(sample: Class): Finding | null {
  const made = sample
    .gather((record) => accountOf(record).promises)
    .filter(({ madeBy }) => sample.counts(madeBy));
  const tested = made.flatMap(({ table, kind, judged }) =>
    judged && judged.outcome !== "untested" && sample.counts(judged.by)
      ? [{ table, kind, hit: judged.outcome === "kept" }]
      : [],
  );
  if (tested.length === 0) return null;
  const trades = sample
    .gather((record) => accountOf(record).trades)
    .filter(
      ({ made: { offer }, acceptedBy }) =>
        offer.give.length + offer.take.length > 0 && sample.counts(acceptedBy),
    );
  const groups = Object.entries(KIND_NAMES)
    .map(([wanted, name]) => [name, tested.filter(({ kind }) => kind === wanted)] as const)
    .filter(([, trials]) => trials.length > 0);
  const gap = againstShare(tested, 0.5);
  return sample.finding({
    chart: {
      id: "promises",
      title: `You kept ${portion(tested, "promise")} that came due`,
      categoryLabel: "The promise",
      ...shareBars("Kept, of those that came due", "good", Object.fromEntries(groups)),
    },
    counts: `players accepted ${counted(trades.length, "trade")} and made ${counted(made.length, "promise")}. Of the promises that came due, they kept ${rate(tested)}`,
    gap,
    guess: guessShare("Of the promises that came due, how many were kept?", tested),
    teaching: TEACHING.promises,
  });
}

/** The receiver's next help or harm to the promiser. An act answers only the latest promise. */
function responses(sample: Class, record: Table): { hit: boolean; kept: boolean }[] {
  const acts = accountOf(record).interactions.filter(
    ({ effect, by }) => effect !== "none" && by !== "timeout",
  );
  const known = accountOf(record)
    .promises.flatMap(({ from, to, judged }) =>
      judged && judged.outcome !== "untested" && !judged.secret ? [{ from, to, ...judged }] : [],
    )
    .sort((a, b) => a.when.event - b.when.event);
  const answered = new Map<Interaction, boolean>();
  for (const { from, to, when, outcome } of known) {
    const next = acts.find(
      (act) => act.from === to && act.to === from && act.when.event > when.event,
    );
    if (next && sample.counts(next.by)) answered.set(next, outcome === "kept");
  }
  return [...answered].map(([{ effect }, kept]) => ({ hit: effect === "help", kept }));
}

export function afterAPromise(sample: Class): Finding | null {
  const acts = sample.gather((record) => responses(sample, record));
  const broken = acts.filter(({ kept }) => !kept);
  const kept = acts.filter((act) => act.kept);
  if (broken.length === 0 || kept.length === 0) return null;
  const gap = between(broken, kept);
  return sample.finding({
    chart: {
      id: "after-a-promise",
      title: titleBetween(gap, broken, kept, {
        higher: "Help followed a broken promise more often than a kept one",
        lower: "Help followed a kept promise more often than a broken one",
        level: "Help followed kept and broken promises about equally often",
      }),
      categoryLabel: "The promise was",
      ...shareBars("The receiver’s next act was help, not harm", "good", {
        Broken: broken,
        Kept: kept,
      }),
    },
    counts: `the receiver’s next act toward the promiser was help in ${rate(broken, "case")} after a breach, against ${rate(kept)} after a promise kept`,
    gap,
    guess: guessWhich(
      "Who was more likely to be helped afterwards?",
      gap,
      "A promise breaker",
      "A promise keeper",
    ),
    teaching: TEACHING.afterAPromise,
  });
}
