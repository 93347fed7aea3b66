// `{ ...value, ...changed }`, for what nearly every event copies. The fields are written out
// because Node 20 spreads objects slowly, and a simulation folds millions of events.

import type { Player, Question, State } from "./state";

export function revised(state: State, changed: Partial<State>): State {
  const copy: State = {
    cards: state.cards,
    options: state.options,
    players: state.players,
    deck: state.deck,
    discards: state.discards,
    first: state.first,
    turn: state.turn,
    turnsEnded: state.turnsEnded,
    active: state.active,
    stage: state.stage,
    questionsAsked: state.questionsAsked,
    question: state.question,
    play: state.play,
    offers: state.offers,
    promises: state.promises,
    showings: state.showings,
    race: state.race,
    lastRound: state.lastRound,
    outcome: state.outcome,
  };
  return Object.assign(copy, changed);
}

export function revisedPlayer(player: Player, changed: Partial<Player>): Player {
  const copy: Player = {
    hand: player.hand,
    power: player.power,
    status: player.status,
    hidden: player.hidden,
    excludedThrough: player.excludedThrough,
    lastAsked: player.lastAsked,
    lastChose: player.lastChose,
  };
  return Object.assign(copy, changed);
}

export function revisedQuestion(question: Question, changed: Partial<Question>): Question {
  const copy: Question = {
    number: question.number,
    kind: question.kind,
    asked: question.asked,
    waiting: question.waiting,
    answers: question.answers,
    holders: question.holders,
    called: question.called,
    narrowed: question.narrowed,
  };
  return Object.assign(copy, changed);
}
