import { highestBy } from "@/lib/engine/highest";
import type { Seat } from "@/lib/engine/seat";
import { pointsIn } from "../cards";
import type { Ending, Merit, Outcome } from "../events";
import { allSeats, currentTie, playerAt, roleOf, seatsThatAre, type State } from "../state";
import type { Step } from "../types";

/** Every ending but the gossip's being caught. */
export function end(step: Step, ending: Exclude<Ending, "gossip-caught">): void {
  const { gossip } = step.state;
  const winners = ending === "unfinished" || gossip === null ? [] : [gossip];
  finish(step, { ending, winners, merit: null, tieBreak: null });
}

export function findNewBoss(step: Step): void {
  const { state } = step;
  const safe = seatsThatAre(state, "safe");
  const demoted = seatsThatAre(state, "demoted");
  const scorers = (seats: Seat[]): Seat[] => seats.filter((seat) => pointsOf(state, seat) > 0);
  const best = mostPoints(state, scorers(safe).length > 0 ? scorers(safe) : scorers(demoted));
  // Whether or not they have points left to give, since their hands are still secret.
  const givers = demoted.filter((seat) => !best.includes(seat));

  if (best.length > 1 && state.options.littlePeople && givers.length > 0) {
    step.emit({ type: "tie-declared", tied: best, givers });
  } else if (best.length > 0) promoteOneOf(step, best);
  else if (safe.length > 0) promote(step, latestScapegoat(state, safe), "last-safe");
  else {
    const managers = allSeats(state).filter((seat) => roleOf(state, seat) === "manager");
    promote(step, managers, "shared");
  }
}

export function yetToGive(state: State): Seat[] {
  const { givers, gifts } = currentTie(state);
  return givers.filter((giver) => !gifts.some(({ seat }) => seat === giver));
}

export function give(step: Step, seat: Seat, to: Seat | null): void {
  const points = to === null ? 0 : pointsIn(playerAt(step.state, seat).hand);
  step.emit({ type: "gift-made", gift: { seat, to, points } });
  if (yetToGive(step.state).length === 0) closeTie(step);
}

export function closeTie(step: Step): void {
  promoteOneOf(step, mostPoints(step.state, currentTie(step.state).tied));
}

function promoteOneOf(step: Step, best: Seat[]): void {
  const { state } = step;
  const wasDemoted = best.some((seat) => playerAt(state, seat).standing === "demoted");
  const tieBreak = best.length > 1 ? "latest-scapegoat" : state.tie && "gifts";
  promote(step, latestScapegoat(state, best), wasDemoted ? "job-back" : "most-points", tieBreak);
}

function promote(
  step: Step,
  winners: Seat[],
  merit: Merit,
  tieBreak: Outcome["tieBreak"] = null,
): void {
  finish(step, { ending: "gossip-caught", winners, merit, tieBreak });
}

/** Nobody leaves without a job title: those who have not picked one are given one. */
function finish(step: Step, outcome: Outcome): void {
  for (const seat of allSeats(step.state)) {
    const [job] = playerAt(step.state, seat).jobOffers;
    if (job) step.emit({ type: "job-taken", seat, job });
  }
  step.emit({ type: "game-ended", outcome });
}

const pointsOf = (state: State, seat: Seat): number => playerAt(state, seat).points;

const mostPoints = (state: State, seats: Seat[]): Seat[] =>
  highestBy(seats, (seat) => pointsOf(state, seat));

/** The most recent scapegoat among these seats, as a list of one. */
function latestScapegoat(state: State, among: Seat[]): Seat[] {
  const scapegoats = state.rounds.flatMap(({ scapegoat }) => scapegoat?.seat ?? []);
  return scapegoats.filter((seat) => among.includes(seat)).slice(-1);
}
