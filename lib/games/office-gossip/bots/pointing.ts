// A bot opens with its own preference, and later gives way to whoever leads. Every change of mind
// adds to the lead, so a table of bots always reaches a majority, even with timers off.

import { maxBy } from "es-toolkit";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { isBrownie } from "../cards";
import { majorityOf, mostPointedAt, pointingAt, targetOf } from "../pointers";
import type { RoundView } from "../view";
import { casesAgainst, slanderOdds, targetsIn } from "./suspicion";
import type { Situation, Temper } from "./temper";

/** Seconds since the last hand moved. A bot cannot tell people from bots, so it waits for all. */
const WAITS = {
  toOpen: [12, 20],
  toJoin: [3, 7],
  toGiveWay: [6, 10],
  toDecideOverOthers: [13, 17],
} as const;

/** Above these odds of Slander, a manager would rather not be picked. */
const TOO_RISKY = 0.7;
const WHIM = 0.3;
/** What being an ally counts for, at full loyalty. */
const ALLY = 2.5;

/** Null to leave its hand where it is. */
export function seatToPointAt(situation: Situation, temper: Temper, round: RoundView): Seat | null {
  const current = targetOf(round.pointers, situation.seat);
  const target =
    current === null ? opening(situation, temper, round) : onReflection(situation, temper, round);
  return target === current ? null : target;
}

/** It depends only on what the table will see, so the wait gives no role away. */
export function waitBefore(
  { seat, random }: Situation,
  { patience }: Temper,
  { pointers, whisperers }: RoundView,
  target: Seat,
): number {
  const others = pointers.filter((pointer) => pointer.seat !== seat);
  const decides = pointingAt(others, target).length + 1 >= majorityOf(whisperers.length);
  let wait: keyof typeof WAITS = others.length < pointers.length ? "toGiveWay" : "toJoin";
  if (pointers.length === 0) wait = "toOpen";
  else if (decides && others.length + 1 < whisperers.length) wait = "toDecideOverOthers";
  const [least, most] = WAITS[wait];
  return Math.round(random.int(least * 1000, most * 1000) * patience);
}

/** `keen` asks for the pile, `willing` takes it when others offer, and `averse` never does. */
function appetite({ view, seat }: Situation, round: RoundView): "keen" | "willing" | "averse" {
  const card = round.whispers.find((whisper) => whisper.seat === seat)?.card ?? null;
  if (!round.candidates.includes(seat) || card === "slander") return "averse";
  if (atSeat(view.seats, seat).role === "gossip") return "keen";
  if (slanderOdds(view) > TOO_RISKY) return "averse";
  return isBrownie(card) ? "keen" : "willing";
}

function opening(situation: Situation, temper: Temper, round: RoundView): Seat {
  const { view, seat, random } = situation;
  const wish = appetite(situation, round);
  const backed = seconders(round, seat) > 0;
  const bluffs = atSeat(view.seats, seat).role === "gossip" && random.chance(temper.bluff);
  const volunteers = backed ? wish !== "averse" : wish === "keen" || bluffs;
  return volunteers ? seat : bestOther(situation, temper, round);
}

function onReflection(situation: Situation, temper: Temper, round: RoundView): Seat | null {
  const { seat } = situation;
  const { pointers, majority } = round;
  const current = targetOf(pointers, seat);
  const leaders = leadersIn(round);
  const [leader = null] = leaders;

  if (appetite(situation, round) === "averse") {
    if (!leaders.includes(seat)) return majority === null ? leader : null;
    const rival = leaders.find((each) => each !== seat);
    return rival ?? (current === seat ? bestOther(situation, temper, round) : null);
  }
  if (majority !== null) return null;
  const withOwnHand = [...pointers.filter((each) => each.seat !== seat), { seat, at: seat }];
  const inReach = mostPointedAt(withOwnHand).includes(seat);
  const gaveUp = current !== seat && targetsIn(situation, round.number, seat).includes(seat);
  // When all are volunteering, somebody has to yield.
  const standOff = pointers.every((each) => each.at === each.seat);
  return inReach && !gaveUp && !standOff ? seat : leader;
}

/**
 * A tie goes to the accused until every hand is up. Then it goes to the volunteer, because a
 * volunteer will not give way and the accused will not vote for themselves.
 */
function leadersIn(round: RoundView): Seat[] {
  const sign = round.pointers.length === round.whisperers.length ? -1 : 1;
  return mostPointedAt(round.pointers).toSorted(
    (a, b) => sign * (accusers(round, b) - accusers(round, a)),
  );
}

function accusers({ pointers }: RoundView, suspect: Seat): number {
  return pointingAt(pointers, suspect).filter((seat) => seat !== suspect).length;
}

/** A lone accusation sways nobody yet, or whoever spoke first would rule the table. */
function seconders(round: RoundView, suspect: Seat): number {
  return Math.max(0, accusers(round, suspect) - 1);
}

/** The gossip reasons as a manager would, so as to pass for one. */
function bestOther(
  situation: Situation,
  { conformity, trust, loyalty }: Temper,
  round: RoundView,
): Seat {
  const { seat, allies, random } = situation;
  const suspects = round.candidates.filter((candidate) => candidate !== seat);
  const cases = casesAgainst(situation, suspects);
  const score = (suspect: Seat): number =>
    (cases.get(suspect) ?? 0) +
    conformity * seconders(round, suspect) +
    (targetOf(round.pointers, suspect) === suspect ? trust : 0) +
    (allies.includes(suspect) ? -ALLY * loyalty : 0) +
    (WHIM * random.int(0, 1000)) / 1000;
  return maxBy(suspects, score) as Seat;
}
