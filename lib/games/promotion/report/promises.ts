// Every promise of a table, with what became of it. This is the whole truth: it holds secrets.

import type { Dataset, TableRecord } from "@/lib/engine/report";
import type { By, Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/ties";
import type { PromiseKind, PromiseOutcome, Terms, Verdict } from "../promises";
import type { Promotion } from "../types";

export interface Judgement {
  outcome: PromiseOutcome;
  cause: Verdict["cause"];
  when: When;
  /** Who acted for the promiser, or marked free words. Null when nobody had the chance. */
  by: By | null;
  /** It rests on an anonymous ballot: until the game ends, only the promiser and the instructor know. */
  secret: boolean;
}

export interface RecordedPromise {
  id: number;
  from: Seat;
  to: Seat;
  kind: PromiseKind;
  /** Known to the two sides and the instructor; to the table once kept or broken, unless words. */
  terms: Terms;
  made: When;
  /** Who gave the promiser's word, by making the offer or accepting it. */
  madeBy: By;
  /** Null while it is open. */
  judged: Judgement | null;
}

/** In the order that they were made. A `When` here counts the event itself. */
export function promisesOf({ events }: TableRecord<Promotion>): RecordedPromise[] {
  const promises: RecordedPromise[] = [];
  const makers = new Map<string, { seat: Seat; by: By }>();
  // A sealed answer is judged when its question closes, which someone else may cause.
  const lastAnswer = new Map<Seat, By>();
  const lastTurn = new Map<Seat, By>();
  let turn = 0;

  function actorOf({ cause }: Verdict, promiser: Seat, by: By): By | null {
    if (cause === "answer") return lastAnswer.get(promiser) ?? null;
    if (cause === "round") return lastTurn.get(promiser) ?? null;
    if (cause === "receiver") return by;
    return cause === "timeout" ? "timeout" : null;
  }

  events.forEach(({ event, by, at }, index) => {
    switch (event.type) {
      case "turn-began":
        turn++;
        break;
      case "question-answered":
        lastAnswer.set(event.seat, by);
        break;
      case "card-played":
      case "turn-passed":
        lastTurn.set(event.seat, by);
        break;
      case "offer-made":
        makers.set(event.offer.id, { seat: event.offer.from, by });
        break;
      case "promise-made": {
        const { id, from, to, terms } = event.promise;
        const maker = makers.get(event.offer);
        const madeBy = maker?.seat === from ? maker.by : by;
        const made = { event: index + 1, turn, at };
        promises.push({ id, from, to, kind: terms.kind, terms, made, madeBy, judged: null });
        break;
      }
      case "promise-judged": {
        const { verdict, secret } = event;
        const promise = promises[event.promise.id - 1];
        if (!promise) throw new Error("A promise was judged that was never made.");
        const when = { event: index + 1, turn, at };
        promise.judged = { ...verdict, when, by: actorOf(verdict, promise.from, by), secret };
        break;
      }
    }
  });
  return promises;
}

export const promises: Dataset<Promotion> = {
  file: "promises.csv",
  columns: {
    turn: "The turn slot in which the promise was made.",
    from: "The seat that made the promise.",
    to: "The seat that received it.",
    kind: "vote-up, leave-alone, join, vote-against, or words for one in free words.",
    outcome: "kept, broken or untested. One that is still open is untested, with no judged_turn.",
    against: "The third seat, in a promise to vote against one.",
    judged_turn: "The turn slot in which it got its outcome.",
    cause:
      "What decided it: answer (the promiser's vote, join, play or Challenge), round (a round passed in peace), receiver (their word), timeout, unable or game-over.",
    made_by: "Who gave the promise, by making the offer or accepting it: person or bot.",
    by: "Who kept or broke it, or marked free words: person, bot, timeout or instructor. Empty when nobody had the chance.",
  },
  rows: (record) =>
    promisesOf(record).map(({ from, to, kind, terms, made, madeBy, judged }) => ({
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
};
