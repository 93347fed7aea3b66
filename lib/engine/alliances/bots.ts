// How any game's bots invite, answer and leave. A game says only how its bot regards each seat.

import { maxBy, meanBy } from "es-toolkit";
import type { Random } from "../random";
import { atSeat, seatsUpTo } from "../seat";
import type { Actor } from "./decide";
import type { AllianceAct } from "./events";
import { isFormed, type Approach } from "./state";
import type { AllianceView } from "./view";

/** How readily one style of bot makes alliances. */
export interface Leaning {
  /** From 0 to 1: how readily it invites, and accepts. */
  keenness: number;
  /** The share of its proposals that are secret, where they may be. */
  secrecy: number;
}

/** Nothing here is more than a person in the seat would know. */
export interface Diplomat extends Actor, Leaning {
  alliances: readonly AllianceView[];
  /** The invitations that this seat has made. */
  approaches: readonly Approach[];
  /** One per seat, from −1 to 1. It is worked out only when it is needed. */
  regard(): readonly number[];
  random: Random;
}

export interface AlliancePlan {
  act: AllianceAct;
  thinkMs: number;
}

const WAIT_SECONDS: Record<AllianceAct["type"], [number, number]> = {
  propose: [12, 60],
  invite: [30, 90],
  accept: [4, 10],
  decline: [4, 10],
  withdraw: [60, 75],
  leave: [8, 25],
};

/** These are multiplied by the bot's keenness each time that it considers an alliance. */
const CHANCE_TO = { propose: 0.6, invite: 0.15 };
/**
 * A bot joins only if its regard and keenness add up to more than this. The bar rises with each
 * alliance that it is in.
 */
const PRICE_OF_JOINING = 0.45;
const MOST_JOINED = 2;
const REGARD_TO = { invite: -0.1, stay: -0.3 };
const ROUNDS_BEFORE_ASKING_AGAIN = 4;
const WHIM = 0.25;

export function planAlliance(diplomat: Diplomat): AlliancePlan | null {
  if (!diplomat.talk.open) return null;
  const act = answer(diplomat) ?? withdrawal(diplomat) ?? exit(diplomat) ?? overture(diplomat);
  if (!act) return null;
  const [least, most] = WAIT_SECONDS[act.type];
  return { act, thinkMs: diplomat.random.int(least * 1000, most * 1000) };
}

function answer(diplomat: Diplomat): AllianceAct | null {
  const { seat, alliances, keenness } = diplomat;
  const offered = alliances.find(({ invitations }) => invitations.some(({ to }) => to === seat));
  if (!offered) return null;
  const joined = own(diplomat).length;
  const regard = regardFor(diplomat, offered);
  const accepts =
    keenness > 0 &&
    joined < MOST_JOINED &&
    regard >= REGARD_TO.stay &&
    regard + keenness + whim(diplomat) > PRICE_OF_JOINING * (1 + joined);
  return { type: accepts ? "accept" : "decline", alliance: offered.id };
}

function withdrawal({ seat, alliances }: Diplomat): AllianceAct | null {
  for (const { id, invitations } of alliances) {
    const sent = invitations.find(({ from }) => from === seat);
    if (sent) return { type: "withdraw", alliance: id, to: sent.to };
  }
  return null;
}

function exit(diplomat: Diplomat): AllianceAct | null {
  const soured = own(diplomat).find((each) => regardFor(diplomat, each) < REGARD_TO.stay);
  return soured ? { type: "leave", alliance: soured.id } : null;
}

/** It proposes only when it has no alliance, and grows one to three members at most. */
function overture(diplomat: Diplomat): AllianceAct | null {
  const { seat, seatCount, round, talk, alliances, approaches, keenness, random } = diplomat;
  const [mine] = own(diplomat);
  if (mine && (mine.members.length > 2 || mine.invitations.length > 0 || seatCount < 5))
    return null;
  if (keenness === 0 || !random.chance(keenness * CHANCE_TO[mine ? "invite" : "propose"]))
    return null;

  const taken = alliances.flatMap((each) => (isFormed(each) ? each.members : []));
  const askedLately = approaches
    .filter((each) => round - each.round < ROUNDS_BEFORE_ASKING_AGAIN)
    .map(({ to }) => to);
  const regard = diplomat.regard();
  const candidates = seatsUpTo(seatCount)
    .filter((to) => to !== seat && !taken.includes(to) && !askedLately.includes(to))
    .filter((to) => atSeat(regard, to) > REGARD_TO.invite);
  const best = maxBy(candidates, (to) => atSeat(regard, to) + whim(diplomat));
  if (!best) return null;
  if (mine) return { type: "invite", alliance: mine.id, to: best };
  const secret = talk.inPrivate && random.chance(diplomat.secrecy);
  return { type: "propose", to: [best], secret };
}

function own({ seat, alliances }: Diplomat): AllianceView[] {
  return alliances.filter(({ members }) => members.includes(seat));
}

function regardFor(diplomat: Diplomat, { members }: AllianceView): number {
  const regard = diplomat.regard();
  const others = members.filter((seat) => seat !== diplomat.seat);
  return meanBy(others, (seat) => atSeat(regard, seat));
}

function whim({ random }: Diplomat): number {
  return (WHIM * random.int(-100, 100)) / 100;
}
