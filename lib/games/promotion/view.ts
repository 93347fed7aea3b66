// What one viewer may know of the table, built field by field.

import { isPrivy, type Seat, type Viewer } from "@/lib/engine/seat";
import type { Words } from "./card";
import type { Card } from "./deck";
import type { Ballot, Change, Offer } from "./events";
import type { Choice } from "./moves";
import type { Pledge, PromiseOutcome, Terms } from "./promises";
import { openOffers } from "./rules/offers";
import { isWindow } from "./rules/question";
import { timerFor } from "./rules/timers";
import { barToTrade } from "./rules/trades";
import { isVoteToCome } from "./rules/votes";
import type { Counts } from "./standing";
import {
  allSeats,
  isExcluded,
  playerAt,
  roundOf,
  type Play,
  type PromiseState,
  type Question,
  type Showing,
  type State,
} from "./state";

export interface SeatView {
  seat: Seat;
  hidden: boolean;
  /** Null when hidden from this viewer. */
  counts: Counts | null;
  handSize: number;
  /** Null for all but the seat itself and the instructor. */
  hand: Card[] | null;
  excluded: boolean;
}

export interface QuestionView extends Pick<Question, "number" | "kind" | "asked"> {
  /** Null in a window, where nobody is told who has yet to answer. */
  waiting: Seat[] | null;
  held: boolean;
  /** The viewer has held the window open, and has yet to pass. */
  holding: boolean;
  /** The play names the viewer or could win, so they have longer to challenge it. */
  called: boolean;
  /** The id of the timer to show this viewer. */
  timer: string;
  /** The viewer's own answer, while the others' are still to come. */
  answer: Choice | null;
}

export interface ChangeView extends Omit<Change, "moved"> {
  /** Null when it would betray a hidden count. */
  moved: number | null;
}

export interface Tally {
  up: number;
  down: number;
  /** Null when ballots are anonymous. */
  ballots: Ballot[] | null;
}

export interface PlayView extends Omit<Play, "keepOpen" | "ballots" | "joinOffers" | "changes"> {
  tally: Tally | null;
  offeredToJoin: Seat[];
  changes: ChangeView[];
}

export interface PromiseView extends Omit<Pledge, "terms"> {
  /** Null for free words between two others. */
  terms: Terms | null;
  /** `sealed`: an anonymous ballot has decided it, and its receiver may not yet know how. */
  status: PromiseOutcome | "open" | "sealed";
}

export interface View extends Pick<State, "options" | "turn" | "active" | "lastRound" | "outcome"> {
  /** Here as well as in the deck, which the console is not sent. */
  words: Words;
  round: number;
  seats: SeatView[];
  deckSize: number;
  discards: Card[];
  question: QuestionView | null;
  play: PlayView | null;
  offers: Offer[];
  /** The viewer's own, given and received, and those that the table knows as kept or broken. */
  promises: PromiseView[];
  showings: Showing[];
  /** For a seat alone. `mayTradeWith` is about cards: promises can be offered to anyone. */
  own: { mayTradeWith: Seat[]; mayLobby: boolean } | null;
  /** For the instructor alone, whose console is sent no deck: the titles in each hand. */
  handTitles: string[][] | null;
  /** For the console alone: each seat's progress over the latest turns, null while hidden. */
  race: (number | null)[][] | null;
}

export function view(state: State, viewer: Viewer): View {
  const seated = typeof viewer === "number";
  return {
    options: state.options,
    words: state.cards.words,
    turn: state.turn,
    round: roundOf(state),
    active: state.active,
    lastRound: state.lastRound,
    seats: allSeats(state).map((seat) => seatView(state, seat, viewer)),
    deckSize: state.deck.length,
    discards: state.discards,
    question: state.question && questionView(state.question, viewer),
    play: state.play && playView(state, state.play, viewer),
    offers: openOffers(state).filter(({ from, to }) => isPrivy(viewer, from, to)),
    promises: promiseViews(state, viewer),
    showings: state.showings.filter(({ seat, to }) => to === null || isPrivy(viewer, seat, to)),
    outcome: state.outcome,
    own: seated
      ? {
          mayLobby: isVoteToCome(state) && !state.play?.lobbied,
          mayTradeWith: allSeats(state).filter(
            (other) => other !== viewer && !barToTrade(state, viewer, other),
          ),
        }
      : null,
    handTitles:
      viewer === "instructor"
        ? state.players.map(({ hand }) => hand.map((card) => state.cards[card].title))
        : null,
    race: seated
      ? null
      : state.race.map((strides) =>
          strides.map(({ progress, hidden }) => (hidden && viewer === "public" ? null : progress)),
        ),
  };
}

function seatView(state: State, seat: Seat, viewer: Viewer): SeatView {
  const { hidden, power, status, hand } = playerAt(state, seat);
  const privy = isPrivy(viewer, seat);
  return {
    seat,
    hidden,
    // Everyone shows their counts at the end, so that all can see the result is right.
    counts: !hidden || privy || state.outcome ? { power, status } : null,
    handSize: hand.length,
    hand: privy ? hand : null,
    excluded: isExcluded(state, seat),
  };
}

function questionView(question: Question, viewer: Viewer): QuestionView {
  const { number, kind, asked, waiting, holders, called, answers } = question;
  const isAmong = (seats: Seat[]): boolean => seats.some((seat) => seat === viewer);
  return {
    number,
    kind,
    asked,
    waiting: isWindow(kind) && viewer !== "instructor" ? null : waiting,
    held: holders.length > 0,
    holding: isAmong(holders) && isAmong(waiting),
    called: isAmong(called),
    timer: timerFor(question, viewer),
    answer: answers.findLast(({ seat }) => seat === viewer)?.choice ?? null,
  };
}

function playView(state: State, play: Play, viewer: Viewer): PlayView {
  return {
    turn: play.turn,
    actor: play.actor,
    card: play.card,
    target: play.target,
    partner: play.partner,
    challengers: play.challengers,
    lobbied: play.lobbied,
    disclosures: play.disclosures,
    tally: play.ballots && tallyView(state, play.ballots, viewer),
    rolls: play.rolls,
    offeredToJoin: play.joinOffers.map(({ seat }) => seat),
    joined: play.joined,
    countered: play.countered,
    changes: play.changes.map((change) => changeView(change, change.veiled, viewer)),
    excluded: play.excluded,
    settled: play.settled,
  };
}

function promiseViews(state: State, viewer: Viewer): PromiseView[] {
  const views: PromiseView[] = [];
  for (const each of state.promises) {
    const { id, turn, from, to, later } = each.promise;
    const known = knowsOutcome(viewer, each);
    if (!known && viewer !== to) continue;
    const status = known ? (each.outcome ?? "open") : "sealed";
    const terms = judgedTerms(each.promise, viewer);
    views.push({ id, turn, from, to, terms, status, ...(later && { later }) });
  }
  return views;
}

export function knowsOutcome(viewer: Viewer, { promise, outcome, secret }: PromiseState): boolean {
  if (secret) return isPrivy(viewer, promise.from);
  return outcome === "kept" || outcome === "broken" || isPrivy(viewer, promise.from, promise.to);
}

/** Whoever may know how a promise stands may know its terms too, unless they are free words. */
export function judgedTerms({ from, to, terms }: Pledge, viewer: Viewer): Terms | null {
  return terms.kind !== "words" || isPrivy(viewer, from, to) ? terms : null;
}

export function changeView(
  { seat, track, amount, moved }: Change,
  hidden: boolean,
  viewer: Viewer,
): ChangeView {
  return { seat, track, amount, moved: hidden && !isPrivy(viewer, seat) ? null : moved };
}

export function tallyView(state: State, ballots: Ballot[], viewer: Viewer): Tally {
  const up = ballots.filter(({ vote }) => vote === "up").length;
  const named = !state.options.anonymousBallots || viewer === "instructor";
  return { up, down: ballots.length - up, ballots: named ? ballots : null };
}
