import type { Dataset } from "@/lib/engine/report/report";
import type { Promotion } from "../types";
import { accountOf } from "./account";
import type { Cards } from "../scenario";

export const promises = ({ challenge }: Cards): Dataset<Promotion> => ({
  file: "promises.csv",
  columns: {
    turn: "The turn slot in which the promise was made.",
    from: "The seat that made the promise.",
    to: "The seat that received it.",
    kind: "vote-up, leave-alone, join, vote-against, or words for one in free words.",
    outcome: "kept, broken or untested. One that is still open is untested, with no judged_turn.",
    against: "The third seat, in a promise to vote against one.",
    judged_turn: "The turn slot in which it got its outcome.",
    cause: `What decided it: answer (the promiser's vote, join, play or ${challenge.title}), round (a round passed in peace), receiver (their word), timeout, unable or game-over.`,
    made_by: "Who gave the promise, by making the offer or accepting it: person or bot.",
    by: "Who kept or broke it, or marked free words: person, bot, timeout or instructor. Empty when nobody had the chance.",
  },
  rows: (record) =>
    accountOf(record).promises.map(({ from, to, kind, terms, made, madeBy, judged }) => ({
      turn: made.turn,
      from,
      to,
      kind,
      outcome: judged?.outcome ?? "untested",
      against: terms.kind === "vote-against" ? terms.seat : null,
      judged_turn: judged?.when.turn ?? null,
      cause: judged?.cause ?? null,
      made_by: madeBy,
      by: judged?.by ?? null,
      at: made.at,
    })),
});
