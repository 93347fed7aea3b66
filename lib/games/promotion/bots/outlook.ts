// How the table looks from a bot's seat, and what any change to it is worth. The unit of worth is
// about one step toward the goal.

import type { Situation } from "@/lib/engine/bot";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Stake, Track } from "../card";
import type { Card } from "../deck";
import type { Options } from "../options";
import { lossExcludes, progress, type Counts } from "../standing";
import type { Promotion } from "../types";
import { clamp, feelingsOf, type Feeling } from "./feelings";
import type { Temperament } from "./temperament";

export interface Colleague extends Feeling {
  seat: Seat;
  /** A guess, for a hider. */
  counts: Counts;
  excluded: boolean;
  /** How badly the rest need to stop this seat, from 0 to 1. */
  threat: number;
  /** What its gain of one step is worth to me: 1 for myself, and below 0 for a rival. */
  regard: number;
}

export interface Outlook {
  me: Seat;
  hand: Card[];
  options: Options;
  colleagues: Colleague[];
}

/** Status is the scarcer of the two. */
const STEP: Record<Track, number> = { power: 0.9, status: 1.1 };
/** A count beyond the goal only absorbs a loss. */
const CUSHION = 0.2;
const EXCLUSION = 1;
/** Both are by the steps that a seat still needs. */
const NEARNESS = [8, 1.2, 0.5, 0.2];
const THREAT = [1, 1, 0.6, 0.2];
const THREAT_PER_STEP_AHEAD = 0.1;
const REGARD = { friend: 0.4, threat: -0.6 };

export function outlookOf(
  { seat: me, view, history }: Situation<Promotion>,
  temperament: Temperament,
): Outlook {
  const { options, seats } = view;
  const { goal } = options;
  const feelings = feelingsOf(me, seats.length, history, temperament);
  // Why else would they hide?
  const nearGoal = { power: goal - 1, status: goal - 1 };
  const steps = seats.map(({ counts }) => progress(counts ?? nearGoal, goal));
  const average = steps.reduce((sum, each) => sum + each) / seats.length;

  const colleagues = seats.map(({ seat, counts, excluded }): Colleague => {
    const { trust, liking } = atSeat(feelings, seat);
    const taken = atSeat(steps, seat);
    const lead = clamp((taken - average) * THREAT_PER_STEP_AHEAD, 0, 1);
    const threat = Math.max(THREAT[2 * goal - taken] ?? 0, lead);
    const regard = seat === me ? 1 : REGARD.friend * liking * (1 - threat) + REGARD.threat * threat;
    return { seat, counts: counts ?? nearGoal, excluded, trust, liking, threat, regard };
  });
  return { me, hand: atSeat(seats, me).hand ?? [], options, colleagues };
}

/** What it is worth to me that these stakes are paid out. */
export function worthOfStakes(
  { options, colleagues }: Outlook,
  stakes: readonly Stake[],
  actor: Seat,
  target: Seat | null,
): number {
  const gainOf = (seat: Seat, who: Stake["who"]): number => {
    const { counts, regard } = atSeat(colleagues, seat);
    const after = { ...counts };
    let penalty = 0;
    for (const stake of stakes) {
      if (stake.who !== who) continue;
      const { track, amount } = stake;
      after[track] = Math.max(0, after[track] + amount);
      if (amount < 0 && lossExcludes(counts, track, options.exclusion)) penalty = EXCLUSION;
    }
    return regard * (worthOfCounts(after, options) - worthOfCounts(counts, options) - penalty);
  };
  return gainOf(actor, "you") + (target === null ? 0 : gainOf(target, "target"));
}

function worthOfCounts(counts: Counts, { goal }: Options): number {
  const along = (track: Track): number =>
    STEP[track] * Math.min(counts[track], goal) + CUSHION * clamp(counts[track] - goal, 0, 2);
  return along("power") + along("status") + (NEARNESS[2 * goal - progress(counts, goal)] ?? 0);
}
