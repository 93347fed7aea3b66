// Promotion's secrets, listed apart from its views so that each checks the other.

import type { Random } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";
import { ALL_CARDS, type Card } from "@/lib/games/promotion/deck";
import type { Ballot, Change, Event, Offer } from "@/lib/games/promotion/events";
import { PASS, type Choice } from "@/lib/games/promotion/moves";
import type { Pledge, Terms } from "@/lib/games/promotion/promises";
import {
  allSeats,
  playerAt,
  type Play,
  type PromiseState,
  type Question,
  type State,
} from "@/lib/games/promotion/state";
import type { Outsider } from "../kit";

const SEALED_WINDOWS = ["challenge", "join"];

const otherCards = (cards: Card[], random: Random): Card[] =>
  cards.map(() => random.pick(ALL_CARDS));
const isParty = ({ from, to }: { from: Seat; to: Seat }, viewer: Outsider): boolean =>
  viewer === from || viewer === to;

export function scramble(state: State, viewer: Outsider, random: Random): State {
  const others = allSeats(state).filter((seat) => seat !== viewer);
  const [from, to] = random.shuffle(others) as [Seat, Seat];
  const cards = [random.pick(ALL_CARDS)];
  const offer: Offer = {
    id: `offer-${state.turn}-${from}-${to}-1`,
    from,
    to,
    give: cards,
    take: [],
  };
  return {
    ...state,
    deck: otherCards(state.deck, random),
    players: state.players.map((player, index) => {
      if (index + 1 === viewer) return player;
      const veiled = player.hidden && !state.outcome;
      return {
        ...player,
        ...(veiled && { power: random.int(0, 3), status: random.int(0, 3) }),
        hand: otherCards(player.hand, random),
      };
    }),
    question: state.question && scrambleQuestion(state.question, viewer, random),
    play: state.play && scramblePlay(state, state.play, viewer, random),
    offers: [
      { offer, turn: state.turn, open: true },
      ...state.offers.filter((each) => isParty(each.offer, viewer)),
    ],
    promises: state.promises.map((each) => scramblePromise(each, viewer, random)),
    showings: [
      { turn: state.turn, seat: from, to, cards },
      ...state.showings.filter(
        (each) => each.to === null || [each.seat, each.to].includes(viewer as Seat),
      ),
    ],
    race: state.race.map((strides) =>
      strides.map((stride, index) =>
        stride.hidden && index + 1 !== viewer ? { ...stride, progress: random.int(0, 9) } : stride,
      ),
    ),
  };
}

function otherTerms(promise: Pledge, random: Random): Pledge {
  const terms = random.pick<Terms>([{ kind: "join" }, { kind: "words", label: "other" }]);
  return { ...promise, terms };
}

function otherWords(promise: Pledge, viewer: Outsider): Pledge {
  return promise.terms.kind === "words" && !isParty(promise, viewer)
    ? { ...promise, terms: { kind: "words", label: "other" } }
    : promise;
}

function scramblePromise(each: PromiseState, viewer: Outsider, random: Random): PromiseState {
  const { promise, outcome, secret } = each;
  if (viewer === promise.from) return each;
  if (viewer === promise.to)
    return secret ? { ...each, outcome: random.pick(["kept", "broken"] as const) } : each;
  if (!secret && (outcome === "kept" || outcome === "broken"))
    return { ...each, promise: otherWords(promise, viewer) };
  return {
    promise: otherTerms(promise, random),
    outcome: random.pick([null, "untested"] as const),
    secret: false,
  };
}

function scrambleQuestion(question: Question, viewer: Outsider, random: Random): Question {
  const sealed: Choice[] = [PASS, { type: "disclose" }, { type: "vote", vote: "up" }];
  const answers = question.answers.map((answer) =>
    answer.seat === viewer ? answer : { ...answer, choice: random.pick(sealed) },
  );
  if (!SEALED_WINDOWS.includes(question.kind)) return { ...question, answers };
  const others = question.asked.filter((seat) => seat !== viewer);
  const couldHold = random.shuffle(others);
  return {
    ...question,
    answers: answers.filter(({ seat }) => seat === viewer || random.chance(0.5)),
    waiting: question.asked.filter((seat) =>
      seat === viewer ? question.waiting.includes(seat) : random.chance(0.5),
    ),
    holders: question.holders.map((seat) => (seat === viewer ? seat : (couldHold.pop() as Seat))),
  };
}

function scramblePlay(state: State, play: Play, viewer: Outsider, random: Random): Play {
  return {
    ...play,
    ballots: play.ballots && scrambleBallots(state, play.ballots, random),
    joinOffers: scrambleJoins(play.joinOffers, viewer, random),
    changes: play.changes.map((change) => scrambleChange(change, change.veiled, viewer, random)),
  };
}

function scrambleBallots(state: State, ballots: Ballot[], random: Random): Ballot[] {
  if (!state.options.anonymousBallots) return ballots;
  const seats = random.shuffle(ballots.map(({ seat }) => seat));
  return random.shuffle(ballots).map(({ vote }, index) => ({ seat: seats[index] as Seat, vote }));
}

function scrambleJoins(
  offers: Play["joinOffers"],
  viewer: Outsider,
  random: Random,
): Play["joinOffers"] {
  return offers.map((offer) =>
    offer.seat === viewer ? offer : { ...offer, cards: otherCards(["ask", "ask"], random) },
  );
}

function scrambleChange<Each extends Change>(
  change: Each,
  veiled: boolean,
  viewer: Outsider,
  random: Random,
): Each {
  return veiled && change.seat !== viewer ? { ...change, moved: random.int(-2, 0) } : change;
}

export function scrambleEvent(
  event: Event,
  state: State,
  viewer: Outsider,
  random: Random,
): Event | null {
  switch (event.type) {
    case "game-started":
      return {
        ...event,
        hands: event.hands.map((hand, index) =>
          index + 1 === viewer ? hand : otherCards(hand, random),
        ),
      };
    case "card-drawn":
      return event.seat === viewer ? event : { ...event, card: random.pick(ALL_CARDS) };
    case "card-handed-over":
      return isParty(event, viewer) ? event : { ...event, card: random.pick(ALL_CARDS) };
    case "question-answered":
    case "pass-taken-back":
      return event.seat === viewer ? event : null;
    case "question-timed-out":
      return SEALED_WINDOWS.includes(state.question?.kind ?? "") ? null : event;
    case "window-held":
      return event.seat === viewer ? event : { ...event, seat: random.pick(allSeats(state)) };
    case "ballots-shown":
      return { ...event, ballots: scrambleBallots(state, event.ballots, random) };
    case "joins-offered":
      return { ...event, offers: scrambleJoins(event.offers, viewer, random) };
    case "counts-changed":
      return {
        ...event,
        changes: event.changes.map((change) =>
          scrambleChange(change, playerAt(state, change.seat).hidden, viewer, random),
        ),
      };
    case "offer-made":
    case "offer-ended":
      return isParty(event.offer, viewer) ? event : null;
    case "trade-made": {
      if (isParty(event.offer, viewer)) return event;
      const offer: Offer = {
        ...event.offer,
        id: "another",
        promise: { kind: "join" },
        inReturn: { kind: "join" },
      };
      if (state.options.openTrades) return { ...event, offer };
      const [give, take] = [
        otherCards(event.offer.give, random),
        otherCards(event.offer.take, random),
      ];
      return { ...event, offer: { ...offer, give, take } };
    }
    case "promise-made":
      return isParty(event.promise, viewer)
        ? event
        : { ...event, offer: "another", promise: otherTerms(event.promise, random) };
    case "promise-judged":
      if (event.secret) return viewer === event.promise.from ? event : null;
      if (event.verdict.outcome === "untested")
        return isParty(event.promise, viewer) ? event : null;
      return { ...event, promise: otherWords(event.promise, viewer) };
    case "remark-made":
      return !event.aside || event.seat === viewer || event.to === viewer ? event : null;
    case "cards-shown":
      return event.to === null || event.to === viewer || event.seat === viewer ? event : null;
    default:
      return event;
  }
}
