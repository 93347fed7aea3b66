// Cards that others vote on: first the performance, then who may vote, then the sealed ballots.

import { difference, partition } from "es-toolkit";
import { highestBy } from "@/lib/engine/highest";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { isVotedOn, you, type Track } from "../card";
import { PASS } from "../moves";
import { ableToReact, currentPlay, effectInPlay, playerAt, type State } from "../state";
import type { Step } from "../types";
import { answersOf, ask, type QuestionRule } from "./question";
import { payOut } from "./stakes";

export function beginVote(step: Step): void {
  const { actor, card } = currentPlay(step.state);
  if (step.state.options.perform && step.state.cards[card].performance)
    ask(step, "perform", [actor]);
  else findVoters(step);
}

export const isVoteToCome = ({ stage, play, cards }: State): boolean =>
  stage === "playing" && play !== null && isVotedOn(cards[play.card]);

/** Two players may ask at the same moment, so asking again is no fault. */
export function lobby(step: Step, seat: Seat): Result {
  if (!isVoteToCome(step.state)) return refuse("No vote is open or about to begin.");
  if (!currentPlay(step.state).lobbied) step.emit({ type: "vote-lobbied", seat });
  return DONE;
}

function findVoters(step: Step): void {
  const { state } = step;
  const effect = effectInPlay(state, "table-vote", "leaders-vote");
  const able = ableToReact(state, currentPlay(state).actor);
  if (effect.type === "table-vote") return callVote(step, able);
  // Every hider is asked, however low, so that the table cannot tell who would have led.
  const hiders = able.filter((seat) => playerAt(state, seat).hidden);
  if (hiders.length > 0) ask(step, "disclose", hiders);
  else callVote(step, leadersAmong(state, able, effect.track));
}

function leadersAmong(state: State, seats: Seat[], track: Track): Seat[] {
  return highestBy(seats, (seat) => playerAt(state, seat)[track]);
}

function callVote(step: Step, voters: Seat[]): void {
  if (voters.length > 0) ask(step, "vote", voters);
  else step.emit({ type: "ballots-shown", voters, ballots: [] });
}

export const perform: QuestionRule = {
  choices: () => [{ type: "performed" }],
  settle: findVoters,
};

export const disclose: QuestionRule = {
  choices: () => [{ type: "disclose" }, PASS],
  settle(step, question) {
    const { state } = step;
    const agreed = answersOf(question, "disclose").map(({ by }) => by);
    // Uncovering one's counts while being asked discloses them just as well.
    const [disclosers, forfeits] = partition(
      question.asked,
      (seat) => agreed.includes(seat) || !playerAt(state, seat).hidden,
    );
    const disclosures = disclosers.map((seat) => {
      const { power, status } = playerAt(state, seat);
      return { seat, power, status };
    });
    step.emit({ type: "counts-disclosed", disclosures, forfeits });
    const rest = difference(ableToReact(state, currentPlay(state).actor), forfeits);
    callVote(step, leadersAmong(state, rest, effectInPlay(state, "leaders-vote").track));
  },
};

export const vote: QuestionRule = {
  choices: () => [
    { type: "vote", vote: "up" },
    { type: "vote", vote: "down" },
  ],
  settle(step, question) {
    const ballots = answersOf(question, "vote").map((cast) => ({ seat: cast.by, vote: cast.vote }));
    step.emit({ type: "ballots-shown", voters: question.asked, ballots });
    const ups = ballots.filter((ballot) => ballot.vote === "up").length;
    const downs = ballots.length - ups;
    const effect = effectInPlay(step.state, "table-vote", "leaders-vote");
    const amount =
      effect.type === "table-vote"
        ? (effect.byUps[ups] ?? effect.byUps[3])
        : Math.sign(ups - downs);
    payOut(step, [you(effect.track, amount)]);
  },
};
