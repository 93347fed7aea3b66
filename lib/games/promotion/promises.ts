// What a promise is, and what keeps or breaks one. The rules, the bots and the screens all ask here.

import { atSeat, type Seat } from "@/lib/engine/seat";
import { isVotedOn } from "./card";
import type { Card } from "./deck";
import type { Choice, ProposedTerms, QuestionKind } from "./moves";
import type { Play } from "./state";
import type { PromiseView } from "./view";
import type { Cards } from "./scenario";

export type Terms =
  | { kind: "leave-alone" }
  /** With a `card`, it concerns only that card, which was in play when the offer was made. */
  | { kind: "vote-up" | "join"; card?: Card }
  | { kind: "vote-against"; seat: Seat; card?: Card }
  /** `label` finds what was typed, which is kept apart from the log. */
  | { kind: "words"; label: string };

export type PromiseKind = Terms["kind"];

/** A promise that has been made. It is not called `Promise`, since JavaScript has that name. */
export interface Pledge {
  /** From 1. Every seat learns of every promise being made, so this count is no secret. */
  id: number;
  turn: number;
  from: Seat;
  to: Seat;
  terms: Terms;
  /** Its maker had no more say in the card of that turn, so it waits for a later one. */
  later?: true;
}

export type PromiseOutcome = "kept" | "broken" | "untested";

export type Verdict =
  /** By the promiser's answer to a question, by a round going by, or on the receiver's word. */
  | { outcome: "kept" | "broken"; cause: "answer" | "round" | "receiver" }
  | { outcome: "untested"; cause: "timeout" | "unable" | "game-over" };

type Aimed = Pick<Play, "card" | "target">;
type InPlay = Aimed & Pick<Play, "turn" | "actor" | "challengers">;

/** A question put to a promiser. It holds only what the whole table can see. */
export interface Occasion {
  cards: Cards;
  kind: QuestionKind;
  play: InPlay | null;
  handSize: number;
}

/** Any two cards pay for a join. Whether a lone card would have is its holder's secret. */
const SURELY_PAYS = 2;

export function sameTerms(a: Terms, b: ProposedTerms): boolean {
  if (a.kind === "vote-against") return b.kind === a.kind && b.seat === a.seat;
  return a.kind === b.kind && a.kind !== "words";
}

/** The promises that this seat has made and may yet keep or break, from its own view. */
export function owedBy(promises: readonly PromiseView[], seat: Seat): Pledge[] {
  return promises.filter(
    (each): each is PromiseView & Pledge => each.from === seat && each.status === "open",
  );
}

/** Whether this very promise is open already, from the view of one of its sides. */
export function stands(
  promises: readonly PromiseView[],
  from: Seat,
  to: Seat,
  terms: ProposedTerms,
): boolean {
  return owedBy(promises, from).some((open) => open.to === to && sameTerms(open.terms, terms));
}

/** Whether this is the play that a promise to vote or to join has been waiting for. */
export function fallsDue(promise: Pledge, play: InPlay, cards: Cards): boolean {
  if (promise.later && promise.turn === play.turn) return false;
  return isAbout(promise.terms, promise.to, play, cards);
}

export function isAbout(
  terms: ProposedTerms,
  to: Seat,
  { actor, card }: InPlay,
  cards: Cards,
): boolean {
  const { type } = cards[card].effect;
  const voted = isVotedOn(cards[card]);
  switch (terms.kind) {
    case "vote-up":
      return voted && actor === to;
    case "vote-against":
      return voted && actor === terms.seat;
    case "join":
      return type === "open-join" && actor === to;
    default:
      return false;
  }
}

/** As much of a view as decides whether a promise can concern the card in play. */
export interface Scene {
  play: InPlay | null;
  question: { kind: QuestionKind; asked: Seat[]; waiting: Seat[] | null } | null;
  seats: { excluded: boolean }[];
}

/**
 * Whether this seat's ballot, or its answer to an invitation to join, is still to come. Who has
 * answered an invitation is a secret, so all count as having their say until its window closes.
 */
export function hasSay({ question, seats }: Scene, seat: Seat): boolean {
  switch (question?.kind) {
    case "challenge":
    case "perform":
    case "disclose":
      return !atSeat(seats, seat).excluded;
    case "vote":
      return question.waiting?.includes(seat) ?? false;
    case "join":
      return question.asked.includes(seat);
    default:
      return false;
  }
}

/** The terms as they would be if offered now: tied to the card in play, when they can concern it. */
export function termsNow<Proposed extends ProposedTerms>(
  scene: Scene,
  cards: Cards,
  from: Seat,
  to: Seat,
  proposed: Proposed,
): Proposed & { card?: Card } {
  const { play } = scene;
  return play && hasSay(scene, from) && isAbout(proposed, to, play, cards)
    ? { ...proposed, card: play.card }
    : proposed;
}

export const cardOf = (terms: { kind: PromiseKind; card?: Card }): Card | undefined => terms.card;

/** What this answer makes of the promise, or null when it stays open. No answer is a timeout. */
export function verdictOn(
  promise: Pledge,
  occasion: Occasion,
  choice: Choice | null,
): Verdict | null {
  const answered = (kept: boolean): Verdict => ({
    outcome: kept ? "kept" : "broken",
    cause: "answer",
  });
  const { terms } = promise;
  if (terms.kind === "leave-alone") {
    return choice && troubles(promise, occasion, choice) ? answered(false) : null;
  }
  const { cards, kind, play, handSize } = occasion;
  if (!play || !fallsDue(promise, play, cards)) return null;
  if (choice?.type === "challenge") {
    // Blocking the very play that one promised to back.
    return terms.kind !== "vote-against" && play.challengers.length === 0 ? answered(false) : null;
  }
  if (kind !== "vote" && kind !== "join") return null;
  if (choice?.type === "vote")
    return answered((choice.vote === "up") === (terms.kind === "vote-up"));
  if (choice?.type === "join") return answered(true);
  if (kind === "join" && handSize < SURELY_PAYS) return { outcome: "untested", cause: "unable" };
  return choice ? answered(false) : { outcome: "untested", cause: "timeout" };
}

/** An attempt counts, blocked or not. Self-defence does not, nor a vote, since nobody may abstain. */
function troubles({ from, to }: Pledge, { cards, play }: Occasion, choice: Choice): boolean {
  const attacks = ({ card, target }: Aimed, seat: Seat): boolean =>
    target === seat && cards[card].family === "force";
  if (choice.type === "play") return attacks(choice, to);
  if (!play) return false;
  if (choice.type === "join") return attacks(play, to);
  if (choice.type !== "challenge") return false;
  return play.challengers.length === 0
    ? play.actor === to && !attacks(play, from)
    : attacks(play, to);
}
