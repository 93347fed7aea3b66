// The whole truth of a table, secrets too. What is pending is plain data, so it survives a restart.

import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import { fullDeck, type Card } from "./deck";
import type { Ballot, Change, Disclosure, Ending, Offer } from "./events";
import type { Choice, QuestionKind } from "./moves";
import type { Options } from "./options";
import type { Pledge, PromiseOutcome } from "./promises";
import type { Cards } from "./scenario";
import type { Effect } from "./card";

export interface Player {
  hand: Card[];
  power: number;
  status: number;
  hidden: boolean;
  /** The last turn slot that the seat sits out; 0 when it never has. */
  excludedThrough: number;
  /** The last turn that the seat did not sit out, and the last that it played or passed in time. */
  lastAsked: number;
  lastChose: number;
}

export interface Question {
  /** Every seat sees every question being asked, so this count is no secret. */
  number: number;
  kind: QuestionKind;
  asked: Seat[];
  /** Those who have yet to answer. */
  waiting: Seat[];
  answers: { seat: Seat; choice: Choice }[];
  holders: Seat[];
  /** In a Challenge window, those who have longer. It follows from what the whole table can see. */
  called: Seat[];
  /** The time of those who are not called is up. */
  narrowed: boolean;
}

/** The latest card played, with all that has come of it so far. */
export interface Play {
  turn: number;
  actor: Seat;
  card: Card;
  target: Seat | null;
  partner: Seat | null;
  keepOpen: boolean;
  challengers: Seat[];
  /** Someone has asked for a word before the vote. */
  lobbied: boolean;
  disclosures: Disclosure[];
  ballots: Ballot[] | null;
  rolls: { roll: number; targetRoll: number | null }[];
  joinOffers: { seat: Seat; cards: Card[] }[];
  joined: Seat | null;
  countered: boolean;
  /** `veiled` when the seat's counts were hidden as it happened. */
  changes: (Change & { veiled: boolean })[];
  excluded: Seat[];
  settled: boolean;
}

export interface PromiseState {
  promise: Pledge;
  /** Null while it is open. */
  outcome: PromiseOutcome | null;
  /** The outcome would betray an anonymous ballot. */
  secret: boolean;
}

export interface Showing {
  turn: number;
  seat: Seat;
  to: Seat | null;
  cards: Card[];
}

/** How far a seat had come at the end of a turn. */
export interface Stride {
  progress: number;
  hidden: boolean;
}

/** Where the turn slot stands: before its play, in it, after it, or with nothing left to do. */
export type Stage = "choosing" | "playing" | "trading" | "done";

export interface State {
  cards: Cards;
  options: Options;
  players: Player[];
  /** In no order: each draw is made at random, so there is no top card to leak. */
  deck: Card[];
  discards: Card[];
  first: Seat;
  turn: number;
  /** The last turn slot that has ended. */
  turnsEnded: number;
  active: Seat;
  stage: Stage;
  questionsAsked: number;
  question: Question | null;
  play: Play | null;
  /** The open offers, and this turn's closed ones, which stay to number the next. */
  offers: { offer: Offer; turn: number; open: boolean }[];
  promises: PromiseState[];
  /** Cards shown within the last round. */
  showings: Showing[];
  /** The latest turns, one stride per seat, for the console's small chart. */
  race: Stride[][];
  lastRound: boolean;
  outcome: { ending: Ending; winners: Seat[] } | null;
}

export function initialState(seatCount: number, options: Options, cards: Cards): State {
  return {
    cards,
    options,
    players: seatsUpTo(seatCount).map(() => ({
      hand: [],
      power: 0,
      status: 0,
      hidden: false,
      excludedThrough: 0,
      lastAsked: 0,
      lastChose: 0,
    })),
    deck: fullDeck(cards),
    discards: [],
    first: 1,
    turn: 0,
    turnsEnded: 0,
    active: 1,
    stage: "done",
    questionsAsked: 0,
    question: null,
    play: null,
    offers: [],
    promises: [],
    showings: [],
    race: [],
    lastRound: false,
    outcome: null,
  };
}

export function playerAt(state: State, seat: Seat): Player {
  return atSeat(state.players, seat);
}

export function allSeats(state: State): Seat[] {
  return seatsUpTo(state.players.length);
}

export function isSeat(state: State, seat: number): boolean {
  return seat >= 1 && seat <= state.players.length;
}

export function isExcluded(state: State, seat: Seat): boolean {
  const { excludedThrough } = playerAt(state, seat);
  return excludedThrough > 0 && excludedThrough >= state.turn;
}

/** Who may vote on, join or challenge what this seat has played. */
export function ableToReact(state: State, to: Seat): Seat[] {
  return allSeats(state).filter((seat) => seat !== to && !isExcluded(state, seat));
}

export function currentPlay(state: State): Play {
  if (!state.play) throw new Error("No card has been played.");
  return state.play;
}

export function currentQuestion(state: State): Question {
  if (!state.question) throw new Error("No question is open.");
  return state.question;
}

export function roundOf(state: State): number {
  return Math.max(1, Math.ceil(state.turn / state.players.length));
}

/** The effect of the card in play, which the caller knows to be of one of these types. */
export function effectInPlay<Type extends Effect["type"]>(
  state: State,
  ...types: Type[]
): Extract<Effect, { type: Type }> {
  const { card } = currentPlay(state);
  const { effect } = state.cards[card];
  if (!types.some((type) => type === effect.type)) throw new Error(`${card} has no such effect.`);
  return effect as Extract<Effect, { type: Type }>;
}
