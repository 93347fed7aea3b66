// Deals: how often a promise was kept, and what its receiver did next.

import type { BarChart } from "@/lib/charts/bars/chart";
import {
  compare,
  compareWithChance,
  rate,
  shareBars,
  titleFor,
} from "@/lib/engine/report/findings";
import { counted } from "@/lib/engine/phrase";
import type { Interaction } from "@/lib/engine/report/relationships";
import type { PromiseKind } from "../../promises";
import { accountOf } from "../account";
import type { Class, Table } from "./players";

const KIND_NAMES: Record<PromiseKind, string> = {
  "vote-up": "To vote Up",
  "vote-against": "To vote against a rival",
  join: "To join",
  "leave-alone": "To leave alone",
  words: "In their own words",
};

export function promisesKept(sample: Class): BarChart | null {
  const made = sample
    .gather((record) => accountOf(record).promises)
    .filter(({ madeBy }) => sample.counts(madeBy));
  const tested = made.flatMap(({ table, kind, judged }) =>
    judged && judged.outcome !== "untested" && sample.counts(judged.by)
      ? [{ table, kind, hit: judged.outcome === "kept", chance: 0.5 }]
      : [],
  );
  if (tested.length === 0) return null;
  const trades = sample
    .gather((record) => accountOf(record).trades)
    .filter(
      ({ made: { offer }, acceptedBy }) =>
        offer.give.length + offer.take.length > 0 && sample.counts(acceptedBy),
    );
  const verdict = compareWithChance(tested, ["Most were kept", "broken"]);
  const groups = Object.entries(KIND_NAMES)
    .map(([wanted, name]) => [name, tested.filter(({ kind }) => kind === wanted)] as const)
    .filter(([, trials]) => trials.length > 0);
  return {
    id: "promises",
    title: titleFor(verdict, {
      higher: "Most promises that were put to the test were kept",
      lower: "Most promises that were put to the test were broken",
      open: "promises tended to be kept",
    }),
    summary: sample.say(
      `players accepted ${counted(trades.length, "trade")} and made ${counted(made.length, "promise")}. Of the promises put to the test, they kept ${rate(tested)}`,
      verdict,
    ),
    question: "What made a promise believable?",
    categoryLabel: "The promise",
    ...shareBars("Kept, of those put to the test", "good", Object.fromEntries(groups)),
  };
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

export function afterAPromise(sample: Class): BarChart | null {
  const acts = sample.gather((record) => responses(sample, record));
  const broken = acts.filter(({ kept }) => !kept);
  const kept = acts.filter((act) => act.kept);
  if (broken.length === 0 || kept.length === 0) return null;
  const verdict = compare(broken, kept);
  return {
    id: "after-a-promise",
    title: titleFor(verdict, {
      higher: "More help followed a broken promise than a kept one",
      lower: "Less help followed a broken promise than a kept one",
      open: "less help followed a broken promise",
    }),
    summary: sample.say(
      `the receiver’s next act toward the promiser was help in ${rate(broken, "case")} after a breach, against ${rate(kept)} after a promise kept`,
      verdict,
    ),
    question: "What did a broken promise cost? Could it be mended?",
    categoryLabel: "The promise was",
    ...shareBars("The receiver’s next act was help, not harm", "good", {
      Broken: broken,
      Kept: kept,
    }),
  };
}
