// Making promises, and judging them. None is ever enforced.

import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { Offer } from "../events";
import type { ProposedTerms } from "../moves";
import { fallsDue, sameTerms, verdictOn, type Pledge, type Terms, type Verdict } from "../promises";
import { currentPlay, isSeat, playerAt, type Question, type State } from "../state";
import type { Step } from "../types";

export interface Ruling {
  promise: Pledge;
  verdict: Verdict;
  secret: boolean;
}

function openPromises(state: State): Pledge[] {
  return state.promises.filter(({ outcome }) => outcome === null).map(({ promise }) => promise);
}

/** The terms that `from` would be held to, or why no such promise can be made. */
export function checkTerms(
  state: State,
  { from, to }: Pick<Pledge, "from" | "to">,
  proposed: ProposedTerms,
  label: string | null,
): Result<Terms> {
  if (proposed.kind === "words") {
    return label === null ? refuse("Write the promise first.") : accept({ kind: "words", label });
  }
  if (proposed.kind === "vote-against") {
    const { seat } = proposed;
    if (!isSeat(state, seat) || seat === from || seat === to)
      return refuse("Pick a third player to vote against.");
  }
  const stands = openPromises(state).some(
    (open) => open.from === from && open.to === to && sameTerms(open.terms, proposed),
  );
  return stands
    ? refuse("That promise has been made already, and still stands.")
    : accept(proposed);
}

export function makePromises(step: Step, offer: Offer): void {
  const make = (from: Seat, to: Seat, terms: Terms): void => {
    const { promises, turn } = step.state;
    const promise = { id: promises.length + 1, turn, from, to, terms };
    step.emit({ type: "promise-made", promise, offer: offer.id });
  };
  if (offer.promise) make(offer.from, offer.to, offer.promise);
  if (offer.inReturn) make(offer.to, offer.from, offer.inReturn);
}

/** What a question's answers make of the open promises. `state` is from before they take effect. */
export function rulingsOn(state: State, { kind, asked, answers }: Question): Ruling[] {
  const { cards, play } = state;
  const rulings: Ruling[] = [];
  for (const { promise, outcome } of state.promises) {
    if (outcome !== null || !asked.includes(promise.from)) continue;
    const choice = answers.find(({ seat }) => seat === promise.from)?.choice ?? null;
    const handSize = playerAt(state, promise.from).hand.length;
    const verdict = verdictOn(promise, { cards, kind, play, handSize }, choice);
    const secret = state.options.anonymousBallots && choice?.type === "vote";
    if (verdict) rulings.push({ promise, verdict, secret });
  }
  return rulings;
}

function judge(step: Step, promise: Pledge, verdict: Verdict): void {
  step.emit({ type: "promise-judged", promise, verdict, secret: false });
}

/** The vote or the join has gone by, and these promisers had no say in it. A blocked card has none. */
export function excuseUnasked(step: Step): void {
  const play = currentPlay(step.state);
  if (play.challengers.length === 1) return;
  for (const promise of openPromises(step.state)) {
    if (fallsDue(promise, play, step.state.cards))
      judge(step, promise, { outcome: "untested", cause: "unable" });
  }
}

/**
 * A promise to leave someone alone is kept by taking a turn without attacking them, whatever cards
 * one held.
 */
export function endTruces(step: Step): void {
  const { state } = step;
  for (const promise of openPromises(state)) {
    if (promise.terms.kind !== "leave-alone" || state.turn < promise.turn + state.players.length)
      continue;
    const { lastAsked, lastChose } = playerAt(state, promise.from);
    const cause = lastAsked > promise.turn ? "timeout" : "unable";
    if (lastChose > promise.turn) judge(step, promise, { outcome: "kept", cause: "round" });
    else judge(step, promise, { outcome: "untested", cause });
  }
}

export function closePromises(step: Step): void {
  for (const { promise, outcome, secret } of step.state.promises) {
    if (outcome === null) judge(step, promise, { outcome: "untested", cause: "game-over" });
    else if (secret) step.emit({ type: "promise-revealed", promise, kept: outcome === "kept" });
  }
}

export function markPromise(step: Step, seat: Seat, id: number, kept: boolean): Result {
  const promise = openPromises(step.state).find(
    (open) => open.id === id && open.to === seat && open.terms.kind === "words",
  );
  if (!promise) return refuse("That promise is not waiting for your word.");
  judge(step, promise, { outcome: kept ? "kept" : "broken", cause: "receiver" });
  return DONE;
}
