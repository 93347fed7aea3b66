// Making promises, and judging them. None is ever enforced.

import { accept, DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import type { Offer } from "../events";
import type { ProposedTerms } from "../moves";
import {
  cardOf,
  fallsDue,
  hasSay,
  isAbout,
  sameTerms,
  termsNow,
  type Scene,
  verdictOn,
  type Pledge,
  type Terms,
  type Verdict,
} from "../promises";
import {
  allSeats,
  currentPlay,
  isExcluded,
  isSeat,
  playerAt,
  type Question,
  type State,
} from "../state";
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
  return standsAlready(state, from, to, proposed)
    ? refuse("That promise has been made already, and still stands.")
    : accept(termsNow(sceneOf(state), state.cards, from, to, proposed));
}

function standsAlready(state: State, from: Seat, to: Seat, terms: ProposedTerms): boolean {
  return openPromises(state).some(
    (open) => open.from === from && open.to === to && sameTerms(open.terms, terms),
  );
}

function sceneOf(state: State): Scene {
  const seats = allSeats(state).map((seat) => ({ excluded: isExcluded(state, seat) }));
  return { play: state.play, question: state.question, seats };
}

/** Whether one of its promises can no longer be made as it was offered. */
export function isOvertaken(state: State, offer: Offer): boolean {
  const gone = (from: Seat, to: Seat, terms?: Terms): boolean =>
    terms !== undefined &&
    (standsAlready(state, from, to, terms) ||
      (cardOf(terms) !== undefined && !hasSay(sceneOf(state), from)));
  return gone(offer.from, offer.to, offer.promise) || gone(offer.to, offer.from, offer.inReturn);
}

export function makePromises(step: Step, offer: Offer): void {
  if (offer.promise) makePromise(step, offer.id, offer.from, offer.to, offer.promise);
  if (offer.inReturn) makePromise(step, offer.id, offer.to, offer.from, offer.inReturn);
}

/** Nobody is judged on an answer that they gave before they promised. */
function makePromise(step: Step, offer: string, from: Seat, to: Seat, terms: Terms): void {
  const { state } = step;
  const { promises, turn, stage, cards, question } = state;
  const promise: Pledge = { id: promises.length + 1, turn, from, to, terms };
  const isDue = stage === "playing" && isAbout(terms, to, currentPlay(state), cards);
  if (isDue && !hasSay(sceneOf(state), from)) promise.later = true;
  step.emit({ type: "promise-made", promise, offer });
  const declined =
    question?.kind === "join" &&
    question.answers.some(({ seat, choice }) => seat === from && choice.type === "pass");
  if (isDue && declined) step.emit({ type: "pass-taken-back", seat: from });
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

/**
 * The vote or the join has gone by, and these promisers had no say in it. A blocked card has none,
 * so only a promise about that very card ends with it.
 */
export function excuseUnasked(step: Step): void {
  const play = currentPlay(step.state);
  const blocked = play.challengers.length === 1;
  for (const promise of openPromises(step.state)) {
    if (fallsDue(promise, play, step.state.cards) && (!blocked || cardOf(promise.terms)))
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
