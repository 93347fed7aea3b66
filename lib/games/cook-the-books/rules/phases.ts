// The order of play. Each phase asks some seats one question, and closes when all have answered
// or its time runs out.

import { pacedMs, type Pace } from "@/lib/engine/pace";
import type { Prompt, Timer } from "@/lib/engine/prompt";
import type { Seat } from "@/lib/engine/seat";
import { votesFor } from "../pieces";
import { identityOf, roundInHand, type Phase, type State } from "../state";
import type { Choice, Step } from "../types";
import { openBooks, playsOpenTo } from "./books";
import { companiesWithRoom, dealJobs } from "./deal";
import { endingOf } from "./ending";

interface PhaseRule {
  seconds: number;
  choices(state: State, seat: Seat): Choice[];
  close(step: Step): void;
}

const RULES: Partial<Record<Phase, PhaseRule>> = {
  picking: {
    seconds: 30,
    choices: (state) => companiesWithRoom(state).map((company) => ({ type: "join", company })),
    close: dealJobs,
  },
  briefing: {
    seconds: 60,
    choices: () => [{ type: "ready" }],
    close: (step) => beginRound(step, 1, []),
  },
  acting: {
    seconds: 30,
    choices: (state, seat) => playsOpenTo(state, seat).map((play) => ({ type: "play", ...play })),
    close: closeActions,
  },
  voting: {
    seconds: 120,
    choices: (state) => state.seats.map((target) => ({ type: "vote", target })),
    close: closeVote,
  },
};

const questionId = ({ phase, round }: State): string => `${phase}-${round}`;

export function prompts(state: State, seat: Seat): Prompt<Choice>[] {
  const rule = RULES[state.phase];
  if (!rule || !state.waiting.includes(seat)) return [];
  const choices = rule.choices(state, seat);
  return [{ id: questionId(state), seat, kind: state.phase, choices, optional: false }];
}

export function timers(state: State, pace: Pace): Timer[] {
  const rule = RULES[state.phase];
  const ms = rule && pacedMs(pace, rule.seconds);
  return ms ? [{ id: questionId(state), ms }] : [];
}

export function answer(step: Step, { seat }: Prompt<Choice>, choice: Choice): void {
  switch (choice.type) {
    case "join":
      step.emit({ type: "company-joined", seat, company: choice.company });
      break;
    case "ready":
      step.emit({ type: "briefing-read", seat });
      break;
    case "play": {
      const { card, company } = choice;
      step.emit({ type: "card-played", seat, play: { card, company } });
      break;
    }
    case "vote":
      step.emit({ type: "ballot-cast", voter: seat, target: choice.target });
      break;
  }
  const { state } = step;
  // Once one company is full, the remaining players have no choice left to make.
  const decided = state.phase === "picking" && companiesWithRoom(state).length < 2;
  if (decided || state.waiting.length === 0) RULES[state.phase]?.close(step);
}

export function expire(step: Step): void {
  const { state } = step;
  step.emit({ type: "time-ran-out", seats: state.waiting });
  if (state.phase === "acting") {
    for (const seat of state.waiting) {
      const { company } = identityOf(state, seat);
      step.emit({ type: "card-played", seat, play: { card: "play-fair", company } });
    }
  }
  RULES[state.phase]?.close(step);
}

/** The next books to be opened are the last, so a vote in hand still benches someone. */
export function callLastRound(step: Step): void {
  const { state } = step;
  if (state.lastRound === null) step.emit({ type: "last-round-called", round: roundInHand(state) });
}

function beginRound(step: Step, round: number, benched: Seat[]): void {
  step.emit({ type: "round-began", round, benched });
  if (step.state.waiting.length === 0) closeActions(step);
}

function closeActions(step: Step): void {
  openBooks(step);
  const outcome = endingOf(step.state);
  if (outcome) step.emit({ type: "game-ended", outcome });
  else if (step.state.setup.votes) step.emit({ type: "vote-began" });
  else beginRound(step, step.state.round + 1, []);
}

function closeVote(step: Step): void {
  const { seats, sealedBallots, options, round } = step.state;
  const most = Math.max(1, ...seats.map((seat) => votesFor(sealedBallots, seat)));
  const tied = seats.filter((seat) => votesFor(sealedBallots, seat) === most);
  const benched = tied.length === seats.length && options.tieOfAll === "nobody" ? [] : tied;
  step.emit({ type: "ballots-shown", benched });
  beginRound(step, round + 1, benched);
}
