// Folds an event into the state. No rules live here: an event already says what happened.

import { atSeat, type Seat } from "@/lib/engine/seat";
import { isBrownie } from "./cards";
import type { Event, EventOf, Gift } from "./events";
import { currentRound, currentTie, playerAt, type Player, type Round, type State } from "./state";

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "roles-dealt":
      return {
        ...state,
        gossip: event.gossip,
        players: state.players.map((player, index) => ({
          ...player,
          hand: atSeat(event.hands, index + 1),
        })),
      };
    case "seat-readied":
      return withPlayer(state, event.seat, { ready: true });
    case "round-began":
      return { ...state, phase: "whisper", rounds: [...state.rounds, newRound(state, event)] };
    case "whispers-timed-out":
      return state;
    case "card-whispered": {
      const { seat, card } = event;
      const { hand } = playerAt(state, seat);
      return withRound(withPlayer(state, seat, { hand: hand.toSpliced(hand.indexOf(card), 1) }), {
        whispers: [...currentRound(state).whispers, { seat, card }],
      });
    }
    case "pointing-opened":
      return { ...state, phase: "point" };
    case "seat-pointed": {
      const { seat, at } = event;
      const others = currentRound(state).pointers.filter((pointer) => pointer.seat !== seat);
      return withRound(state, { pointers: at === null ? others : [...others, { seat, at }] });
    }
    case "majority-changed":
      return withRound(state, {
        majority: event.on,
        majorityChanges: currentRound(state).majorityChanges + 1,
      });
    case "scapegoat-picked":
      return withRound(state, { scapegoat: { seat: event.seat, how: event.how } });
    case "pile-shown":
      return withRound({ ...state, phase: "reveal" }, { pile: event.cards });
    case "verdict-given": {
      const { seat, verdict, points } = event;
      const judged = withRound({ ...state, phase: "verdict" }, { verdict });
      return verdict === "safe" || verdict === "demoted"
        ? withPlayer(judged, seat, { standing: verdict, points })
        : judged;
    }
    case "jobs-offered":
      return withPlayer(state, event.seat, { jobOffers: event.jobs });
    case "job-taken":
      return withPlayer(state, event.seat, { jobOffers: [], job: event.job });
    case "tie-declared":
      return { ...state, phase: "tie", tie: { tied: event.tied, givers: event.givers, gifts: [] } };
    case "gift-made":
      return give(state, event.gift);
    case "last-round-called":
      return { ...state, lastRound: true };
    case "game-ended":
      return { ...state, phase: "over", outcome: event.outcome };
  }
}

function newRound(state: State, { whisperers, candidates }: EventOf<"round-began">): Round {
  return {
    number: state.rounds.length + 1,
    whisperers,
    candidates,
    whispers: [],
    pointers: [],
    majority: null,
    majorityChanges: 0,
    scapegoat: null,
    pile: null,
    verdict: null,
  };
}

function give(state: State, gift: Gift): State {
  const tie = currentTie(state);
  const noted = { ...state, tie: { ...tie, gifts: [...tie.gifts, gift] } };
  if (gift.to === null) return noted;
  const hand = playerAt(state, gift.seat).hand.filter((card) => !isBrownie(card));
  const points = playerAt(state, gift.to).points + gift.points;
  return withPlayer(withPlayer(noted, gift.seat, { hand }), gift.to, { points });
}

function withPlayer(state: State, seat: Seat, change: Partial<Player>): State {
  return {
    ...state,
    players: state.players.with(seat - 1, { ...playerAt(state, seat), ...change }),
  };
}

function withRound(state: State, change: Partial<Round>): State {
  return { ...state, rounds: state.rounds.with(-1, { ...currentRound(state), ...change }) };
}
