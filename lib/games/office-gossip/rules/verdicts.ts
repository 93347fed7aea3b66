// What the pile means for the scapegoat, and whether the game goes on.

import { difference } from "es-toolkit";
import type { Seat } from "@/lib/engine/seat";
import { pointsIn, slanderDealt } from "../cards";
import { ALL_JOBS } from "../jobs";
import { currentRound, seatsThatAre } from "../state";
import type { Step } from "../types";
import { end, findNewBoss } from "./endings";
import { beginRound } from "./whispers";

const JOBS_OFFERED = 3;

export function giveVerdict(step: Step): void {
  const { scapegoat, pile } = currentRound(step.state);
  if (!scapegoat || !pile) throw new Error("No pile has been shown.");
  const { seat } = scapegoat;
  const slandered = pile.includes("slander");
  if (seat === step.state.gossip) {
    const verdict = slandered ? "gossip-caught" : "super-victory";
    step.emit({ type: "verdict-given", seat, verdict, points: 0 });
    if (slandered) findNewBoss(step);
    else end(step, "super-victory");
    return;
  }
  const verdict = slandered ? "demoted" : "safe";
  step.emit({ type: "verdict-given", seat, verdict, points: pointsIn(pile) });
  if (slandered) demote(step, seat);
}

function demote(step: Step, seat: Seat): void {
  const { players } = step.state;
  const spokenFor = players.flatMap(({ job, jobOffers }) => job ?? jobOffers);
  const jobs = step.random.shuffle(difference(ALL_JOBS, spokenFor)).slice(0, JOBS_OFFERED);
  step.emit({ type: "jobs-offered", seat, jobs });
  // The printed "majority of players" cannot be reached at an even table: the Slander runs out.
  if (seatsThatAre(step.state, "demoted").length === slanderDealt(players.length)) {
    end(step, "gossip-promoted");
  }
}

export function moveOn(step: Step): void {
  if (step.state.lastRound) end(step, "unfinished");
  else beginRound(step);
}

export function callLastRound(step: Step): void {
  if (!step.state.lastRound) step.emit({ type: "last-round-called" });
}
