// Folds an event into the state. No rules live here: an event already says what happened.

import { atSeat, type Seat } from "@/lib/engine/seat";
import { without, type Card } from "./deck";
import type { Event, EventOf, Offer } from "./events";
import { revised, revisedPlayer, revisedQuestion } from "./revised";
import { progress } from "./standing";
import {
  currentPlay,
  currentQuestion,
  playerAt,
  type Play,
  type Player,
  type PromiseState,
  type Question,
  type State,
} from "./state";

export const RACE_TURNS = 40;

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "game-started":
      return withStride(
        revised(state, {
          first: event.first,
          deck: without(state.deck, event.hands.flat()),
          players: state.players.map((player, index) => ({
            ...player,
            ...atSeat(event.counts, index + 1),
            hand: atSeat(event.hands, index + 1),
          })),
        }),
      );
    case "turn-began":
      return revised(
        event.skipped ? state : withPlayer(state, event.seat, { lastAsked: state.turn + 1 }),
        {
          turn: state.turn + 1,
          active: event.seat,
          stage: event.skipped ? "done" : "choosing",
          offers: state.offers.filter(({ open }) => open),
          showings: state.showings.filter(({ turn }) => turn + state.players.length > state.turn),
        },
      );
    case "deck-reshuffled":
      return revised(state, { deck: state.discards, discards: [] });
    case "card-drawn":
      return receive(revised(state, { deck: without(state.deck, [event.card]) }), event.seat, [
        event.card,
      ]);
    case "card-discarded":
      return spend(state, event.seat, [event.card]);
    case "turn-passed":
      return revised(state, { stage: "done" });
    case "turn-ended":
      return withStride(revised(state, { stage: "done", turnsEnded: state.turn }));
    case "last-round-called":
      return revised(state, { lastRound: true });
    case "game-ended":
      return revised(state, { outcome: { ending: event.ending, winners: event.winners } });

    case "question-asked":
      return ask(state, event);
    case "question-answered": {
      const { kind, waiting, answers } = currentQuestion(state);
      const next =
        kind === "turn" ? withPlayer(state, event.seat, { lastChose: state.turn }) : state;
      return withQuestion(next, {
        waiting: waiting.filter((seat) => seat !== event.seat),
        answers: [...answers, { seat: event.seat, choice: event.choice }],
      });
    }
    case "question-timed-out":
      return withQuestion(state, { waiting: [] });
    case "window-held":
      return withQuestion(reopened(state, event.seat), {
        holders: [...currentQuestion(state).holders, event.seat],
      });
    case "window-narrowed": {
      const { waiting, called, holders } = currentQuestion(state);
      return withQuestion(state, {
        narrowed: true,
        waiting: waiting.filter((seat) => called.includes(seat) || holders.includes(seat)),
      });
    }
    case "pass-taken-back":
      return reopened(state, event.seat);
    case "question-closed":
      return revised(state, { question: null });

    case "card-played":
      return revised(spend(state, event.seat, [event.card]), {
        stage: "playing",
        play: newPlay(state, event),
      });
    case "play-challenged":
      return withPlay(spend(state, event.seat, ["challenge"]), {
        challengers: [...currentPlay(state).challengers, event.seat],
      });
    case "counts-disclosed":
      return withPlay(state, { disclosures: event.disclosures });
    case "ballots-shown":
      return withPlay(state, { ballots: event.ballots });
    case "dice-rolled":
      return withPlay(state, {
        rolls: [...currentPlay(state).rolls, { roll: event.roll, targetRoll: event.targetRoll }],
      });
    case "joins-offered":
      return withPlay(state, { joinOffers: event.offers });
    case "play-joined":
      return withPlay(spend(state, event.seat, event.cards), { joined: event.seat });
    case "partner-declined":
      return state;
    case "play-countered":
      return withPlay(spend(state, event.seat, [event.card]), { countered: true });
    case "card-handed-over":
      return transfer(state, event.from, event.to, [event.card]);
    case "counts-changed":
      return changeCounts(state, event);
    case "seat-excluded":
      return withPlay(withPlayer(state, event.seat, { excludedThrough: event.through }), {
        excluded: [...currentPlay(state).excluded, event.seat],
      });
    case "play-settled":
      return revised(withPlay(state, { settled: true }), { stage: "trading" });

    case "promise-made":
      return revised(state, {
        promises: [...state.promises, { promise: event.promise, outcome: null, secret: false }],
      });
    case "promise-judged":
      return withPromise(state, {
        promise: event.promise,
        outcome: event.verdict.outcome,
        secret: event.secret,
      });
    case "promise-revealed":
      return withPromise(state, {
        promise: event.promise,
        outcome: event.kept ? "kept" : "broken",
        secret: false,
      });

    case "offer-made":
      return revised(state, {
        offers: [...state.offers, { offer: event.offer, turn: state.turn, open: true }],
      });
    case "offer-ended":
      return closeOffer(state, event.offer);
    case "trade-made": {
      const { from, to, give, take } = event.offer;
      return closeOffer(transfer(transfer(state, to, from, take), from, to, give), event.offer);
    }
    case "counts-hidden":
      return withPlayer(state, event.seat, { hidden: event.hidden });
    case "cards-shown": {
      const { seat, to, cards } = event;
      const others = state.showings.filter((each) => each.seat !== seat || each.to !== to);
      return revised(state, { showings: [...others, { turn: state.turn, seat, to, cards }] });
    }
    case "vote-lobbied":
      return withPlay(state, { lobbied: true });
    case "remark-made":
    case "standing-pass-set":
      return state;
  }
}

function withPlayer(state: State, seat: Seat, changed: Partial<Player>): State {
  return revised(state, {
    players: state.players.with(seat - 1, revisedPlayer(playerAt(state, seat), changed)),
  });
}

function withPlay(state: State, changed: Partial<Play>): State {
  return revised(state, { play: { ...currentPlay(state), ...changed } });
}

function withQuestion(state: State, changed: Partial<Question>): State {
  return revised(state, { question: revisedQuestion(currentQuestion(state), changed) });
}

function reopened(state: State, seat: Seat): State {
  const { waiting, answers } = currentQuestion(state);
  return withQuestion(state, {
    waiting: waiting.includes(seat) ? waiting : [...waiting, seat],
    answers: answers.filter((answer) => answer.seat !== seat),
  });
}

function withPromise(state: State, changed: PromiseState): State {
  return revised(state, { promises: state.promises.with(changed.promise.id - 1, changed) });
}

function withStride(state: State): State {
  const strides = state.players.map((player) => ({
    progress: progress(player, state.options.goal),
    hidden: player.hidden,
  }));
  return revised(state, { race: [...state.race.slice(-RACE_TURNS), strides] });
}

function receive(state: State, seat: Seat, cards: Card[]): State {
  return withPlayer(state, seat, { hand: [...playerAt(state, seat).hand, ...cards] });
}

function release(state: State, seat: Seat, cards: Card[]): State {
  return withPlayer(state, seat, { hand: without(playerAt(state, seat).hand, cards) });
}

function spend(state: State, seat: Seat, cards: Card[]): State {
  return revised(release(state, seat, cards), { discards: [...state.discards, ...cards] });
}

function transfer(state: State, from: Seat, to: Seat, cards: Card[]): State {
  return receive(release(state, from, cards), to, cards);
}

function closeOffer(state: State, { id }: Offer): State {
  return revised(state, {
    offers: state.offers.map((each) => (each.offer.id === id ? { ...each, open: false } : each)),
  });
}

function ask(state: State, event: EventOf<"question-asked">): State {
  const { kind, seats, called = [], passing = [] } = event;
  const number = state.questionsAsked + 1;
  const waiting = seats.filter((seat) => !passing.includes(seat));
  return revised(state, {
    questionsAsked: number,
    question: {
      number,
      kind,
      asked: seats,
      waiting,
      answers: [],
      holders: [],
      called,
      narrowed: false,
    },
  });
}

function newPlay(state: State, event: EventOf<"card-played">): Play {
  return {
    turn: state.turn,
    actor: event.seat,
    card: event.card,
    target: event.target,
    partner: event.partner,
    keepOpen: event.keepOpen,
    challengers: [],
    lobbied: false,
    disclosures: [],
    ballots: null,
    rolls: [],
    joinOffers: [],
    joined: null,
    countered: false,
    changes: [],
    excluded: [],
    settled: false,
  };
}

function changeCounts(state: State, { changes }: EventOf<"counts-changed">): State {
  const changed = changes.reduce(
    (next, { seat, track, moved }) =>
      withPlayer(next, seat, { [track]: playerAt(next, seat)[track] + moved }),
    state,
  );
  return withPlay(changed, {
    changes: changes.map((change) => ({ ...change, veiled: playerAt(state, change.seat).hidden })),
  });
}
