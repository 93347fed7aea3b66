// How the table looks from a bot's seat, and what any change to it is worth. The unit of worth is
// about one step toward the goal.

import { clamp, mean } from "es-toolkit";
import type { Situation } from "@/lib/engine/bots/bot";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Stake, Track } from "../card";
import type { Card } from "../deck";
import type { Options } from "../options";
import { lossExcludes, progress, type Counts } from "../standing";
import type { Promotion } from "../types";
import type { View } from "../view";
import { creditOf, feelingsOf, type Feeling } from "./feelings";
import { isAtTheStart } from "./grounds";
import type { Temperament } from "./temperament";
import type { Cards } from "../scenario";

export interface Colleague extends Feeling {
  seat: Seat;
  /** A guess, for a hider. */
  counts: Counts;
  excluded: boolean;
  /** How badly the rest need to stop this seat, from 0 to 1. */
  threat: number;
  /** Too near to winning for me to deal with. */
  shunned: boolean;
  /** What its gain of one step is worth to me: 1 for myself, and below 0 for a rival. */
  regard: number;
  /** How far I believe its promises, from 0 to 1. */
  credit: number;
  /** How far my promises to it bind me, from 0 to 1. */
  honour: number;
}

export interface Outlook {
  me: Seat;
  hand: Card[];
  cards: Cards;
  options: Options;
  colleagues: Colleague[];
  /** Each card's worth, kept as it is worked out. */
  cardWorths: Map<Card, number>;
}

/** Nobody deals with a seat this near to winning. */
const TOO_THREATENING = 0.6;

/** Status is the scarcer of the two. */
const STEP: Record<Track, number> = { power: 0.9, status: 1.1 };
/** A point beyond the goal is worth only this much, as protection against a loss. */
const CUSHION = 0.2;
const EXCLUSION = 1;
/** Both are by the steps that a seat still needs. */
const NEARNESS = [8, 1.2, 0.5, 0.2];
const THREAT = [1, 1, 0.6, 0.2];
const THREAT_PER_STEP_AHEAD = 0.1;
const REGARD = { friend: 0.4, threat: -0.6, stepBehind: 0.08 };
/** Each step needed beyond this many makes a seat safer to help. */
const CONTENDING = 3;
/**
 * Players who always stop the leader can go on for hours, and a class cannot. Over these turns
 * a bot comes to back anyone who is not one step from winning.
 */
const WEARINESS = { from: 30, to: 80, regard: 0.3 };

/** At full loyalty an ally is liked this much more, and this share of its threat is overlooked. */
const ALLY = { liking: 0.8, ease: 0.6 };
/** Tit for tat keeps its word to a seat with this much credit, and an ally down to this trust. */
const GOOD_NAME = 0.5;
const ESTRANGED = -0.3;

export function outlookOf(
  { seat: me, view, history, allies }: Situation<Promotion>,
  temperament: Temperament,
  cards: Cards,
): Outlook {
  const { options, seats } = view;
  const { goal } = options;
  const feelings = feelingsOf(me, seats.length, history, temperament, cards);
  // A player who hides their counts is assumed to be near the goal.
  const nearGoal = { power: goal - 1, status: goal - 1 };
  const steps = seats.map(({ counts }) => progress(counts ?? nearGoal, goal));
  const average = mean(steps);

  const weariness = clamp((view.turn - WEARINESS.from) / (WEARINESS.to - WEARINESS.from), 0, 1);

  const colleagues = seats.map(({ seat, counts: shown, excluded }): Colleague => {
    const counts = shown ?? nearGoal;
    const feeling = atSeat(feelings, seat);
    const credit = creditOf(seat, me, view.promises);
    const honour = temperament.titForTat && credit < GOOD_NAME ? 0 : temperament.honour;
    const estranged = temperament.titForTat && feeling.trust < ESTRANGED;
    const loyalty = allies.includes(seat) && !estranged ? temperament.loyalty : 0;
    const liking = Math.min(1, feeling.liking + ALLY.liking * loyalty);
    const trust = feeling.trust + (hasPromisedBacking(view, seat, me) ? credit : 0);
    const taken = atSeat(steps, seat);
    const lead = clamp((taken - average) * THREAT_PER_STEP_AHEAD, 0, 1);
    const needed = 2 * goal - taken;
    const threat =
      Math.max(THREAT[needed] ?? 0, lead) *
      (needed > 1 ? (1 - weariness) * (1 - ALLY.ease * loyalty) : 1);
    const goodwill =
      WEARINESS.regard * weariness +
      REGARD.friend * liking +
      REGARD.stepBehind * clamp(needed - CONTENDING, 0, 5);
    const regard = seat === me ? 1 : goodwill * (1 - threat) + REGARD.threat * threat;
    const shunned = threat >= TOO_THREATENING && !isAtTheStart(view, seat);
    return { seat, counts, excluded, trust, liking, threat, shunned, regard, credit, honour };
  });
  const hand = atSeat(seats, me).hand ?? [];
  return { me, hand, cards, options, colleagues, cardWorths: new Map() };
}

function hasPromisedBacking({ promises }: View, seat: Seat, me: Seat): boolean {
  return promises.some(
    ({ from, to, terms, status }) =>
      from === seat &&
      to === me &&
      status === "open" &&
      (terms?.kind === "vote-up" || terms?.kind === "join"),
  );
}

/** What it is worth to me that these stakes are paid out. */
export function worthOfStakes(
  { options, colleagues }: Outlook,
  stakes: readonly Stake[],
  actor: Seat,
  target: Seat | null,
): number {
  const forActor = gainOf(atSeat(colleagues, actor), "you", stakes, options);
  if (target === null) return forActor;
  return forActor + gainOf(atSeat(colleagues, target), "target", stakes, options);
}

function gainOf(
  { counts, regard }: Colleague,
  side: Stake["who"],
  stakes: readonly Stake[],
  { goal, exclusion }: Options,
): number {
  let { power, status } = counts;
  let penalty = 0;
  for (const { who, track, amount } of stakes) {
    if (who !== side) continue;
    if (track === "power") power = Math.max(0, power + amount);
    else status = Math.max(0, status + amount);
    if (amount < 0 && lossExcludes(counts, track, exclusion)) penalty = EXCLUSION;
  }
  return regard * (worthOfCounts({ power, status }, goal) - worthOfCounts(counts, goal) - penalty);
}

function worthOfCounts(counts: Counts, goal: number): number {
  const { power, status } = counts;
  const steps = STEP.power * Math.min(power, goal) + STEP.status * Math.min(status, goal);
  const spare = clamp(power - goal, 0, 2) + clamp(status - goal, 0, 2);
  return steps + CUSHION * spare + (NEARNESS[2 * goal - progress(counts, goal)] ?? 0);
}
