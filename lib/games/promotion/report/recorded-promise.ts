import type { Transition } from "@/lib/engine/report/account";
import type { By, Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/report/relationships";
import type { EventOf } from "../events";
import type { PromiseKind, PromiseOutcome, Terms, Verdict } from "../promises";
import type { Promotion } from "../types";
import type { Causes } from "./causes";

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
  /** The event that made the offer, in which any free words were typed. */
  offered: number;
  /** The events at which the promiser gave their word, and the receiver agreed to the deal. */
  agreed: Record<Seat, number>;
  /** Null while it is open. */
  judged: Judgement | null;
}

export function promiseMade(
  { promise: { id, from, to, terms }, offer }: EventOf<"promise-made">,
  { by, when }: Transition<Promotion>,
  { offers }: Causes,
): RecordedPromise {
  const maker = offers.get(offer) ?? { seat: from, by, when };
  const offered = maker.when.event;
  return {
    ...{ id, from, to, terms, offered },
    kind: terms.kind,
    made: when,
    madeBy: maker.seat === from ? maker.by : by,
    agreed: { [from]: when.event, [to]: when.event, [maker.seat]: offered },
    judged: null,
  };
}

export function judgementOf(
  { promise: { from }, verdict, secret }: EventOf<"promise-judged">,
  { by, when }: Transition<Promotion>,
  { answerers, turns }: Causes,
): Judgement {
  const actors: Partial<Record<Verdict["cause"], By>> = {
    answer: answerers.get(from),
    round: turns.get(from)?.by,
    receiver: by,
    timeout: "timeout",
  };
  return { ...verdict, when, by: actors[verdict.cause] ?? null, secret };
}
