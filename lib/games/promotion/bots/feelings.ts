// How a bot feels about each seat. Whatever should move a feeling belongs in `noteInteractions`.

import { clamp } from "es-toolkit";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { About, Notice } from "../notice";
import type { PromiseView } from "../view";
import type { Temperament } from "./temperament";
import type { Cards } from "../scenario";

/** How many notices a bot remembers: some 30 turns. A move's cost does not grow beyond it. */
export const MEMORY = 150;

export interface Feeling {
  /** How the seat has treated me lately, from −1 to 1, and so what I expect of it. */
  trust: number;
  /** How I mean to treat it, from −1 to 1. */
  liking: number;
}

/** Takes note of something done to me: help is positive, and harm negative. */
type Note = (by: Seat, weight: number) => void;

interface Interaction {
  by: Seat;
  weight: number;
  /** How many notices I had seen by then. */
  seen: number;
}

const TRUST_PER_INTERACTION = 0.3;
/** On top of the vote, join or attack that decided it. */
const FELT_PROMISE = { kept: 0.5, broken: -2, untested: 0 };
const CREDIT = { stranger: 0.7, kept: 0.1, broken: -0.3, brokenToMe: -0.6 };

export function feelingsOf(
  me: Seat,
  seatCount: number,
  history: readonly Notice[],
  { warmth, gratitude, resentment }: Temperament,
  cards: Cards,
): Feeling[] {
  const feelings = seatsUpTo(seatCount).map(() => ({ trust: 0, liking: warmth }));
  for (const { by, weight, seen } of interactionsWith(me, history, cards)) {
    const feeling = atSeat(feelings, by);
    const felt = weight * (1 - (history.length - seen) / MEMORY);
    feeling.trust = clamp(feeling.trust + felt * TRUST_PER_INTERACTION, -1, 1);
    feeling.liking = clamp(feeling.liking + felt * (felt > 0 ? gratitude : resentment), -1, 1);
  }
  return feelings;
}

/** A history belongs to one seat and only grows, so each of its notices is read once. */
const readings = new WeakMap<readonly Notice[], { read: number; interactions: Interaction[] }>();

function interactionsWith(me: Seat, history: readonly Notice[], cards: Cards): Interaction[] {
  const { read, interactions: earlier } = readings.get(history) ?? { read: 0, interactions: [] };
  const forgotten = history.length - MEMORY;
  const interactions = earlier.filter(({ seen }) => seen > forgotten);
  let seen = Math.max(read, forgotten);
  const note: Note = (by, weight) => {
    if (by !== me && weight !== 0) interactions.push({ by, weight, seen });
  };
  for (const notice of history.slice(seen)) {
    seen++;
    noteInteractions(notice, me, note, cards);
  }
  readings.set(history, { read: history.length, interactions });
  return interactions;
}

/** How far I believe a seat's promises, from 0 to 1. Unlike a grudge, a breach is never forgotten. */
export function creditOf(seat: Seat, me: Seat, promises: readonly PromiseView[]): number {
  let credit = CREDIT.stranger;
  for (const { from, to, status } of promises) {
    if (from !== seat) continue;
    if (status === "kept") credit = Math.min(1, credit + CREDIT.kept);
    if (status === "broken") credit += to === me ? CREDIT.brokenToMe : CREDIT.broken;
  }
  return Math.max(0, credit);
}

/** A blocked attempt still counts as meant. */
function noteInteractions(notice: Notice, me: Seat, note: Note, cards: Cards): void {
  const meantForMe = ({ card, target, partner }: About): number => {
    if (target === me) return cards[card].family === "force" ? -1.5 : 1.5;
    return partner === me ? 0.5 : 0;
  };
  /** What it means for me when a third seat helps this play along. */
  const backing = (play: About): number => (play.actor === me ? 1 : meantForMe(play));
  switch (notice.type) {
    case "played":
      note(notice.play.actor, meantForMe(notice.play));
      break;
    case "challenged":
      note(notice.seat, (notice.reinstates ? 1 : -1) * backing(notice.play));
      break;
    case "voted":
      if (notice.play.actor !== me) break;
      for (const { seat, vote } of notice.tally.ballots ?? []) note(seat, vote === "up" ? 1 : -1);
      break;
    case "joins-offered":
      if (notice.play.actor === me) for (const seat of notice.seats) note(seat, 1);
      break;
    case "joined":
      // Joining a Collaborate was counted when it was offered.
      if (notice.seat === notice.play.partner) note(notice.seat, backing(notice.play));
      break;
    case "partner-declined":
      note(notice.seat, -backing(notice.play));
      break;
    case "promise-judged":
      if (notice.to === me) note(notice.from, FELT_PROMISE[notice.verdict.outcome]);
      break;
    case "traded": {
      if (notice.to !== me && notice.from !== me) break;
      const gained = (notice.gave - notice.took) * (notice.to === me ? 1 : -1);
      // Whoever leaves with more cards than they brought has done no favour.
      if (gained >= 0) note(notice.to === me ? notice.from : notice.to, gained > 0 ? 1 : 0.5);
      break;
    }
  }
}
