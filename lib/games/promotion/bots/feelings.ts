// How a bot feels about each seat. Whatever should move a feeling belongs in `noteDeeds`.

import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import { CARDS } from "../deck";
import type { About, Notice } from "../notice";
import type { Temperament } from "./temperament";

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

const TRUST_PER_DEED = 0.3;

export function feelingsOf(
  me: Seat,
  seatCount: number,
  history: readonly Notice[],
  { warmth, gratitude, resentment }: Temperament,
): Feeling[] {
  const feelings = seatsUpTo(seatCount).map(() => ({ trust: 0, liking: warmth }));
  let freshness = 0;
  const note: Note = (by, weight) => {
    if (by === me || weight === 0) return;
    const feeling = atSeat(feelings, by);
    const felt = weight * freshness;
    feeling.trust = clamp(feeling.trust + felt * TRUST_PER_DEED, -1, 1);
    feeling.liking = clamp(feeling.liking + felt * (felt > 0 ? gratitude : resentment), -1, 1);
  };
  const remembered = history.slice(-MEMORY);
  let age = remembered.length;
  for (const notice of remembered) {
    freshness = 1 - --age / MEMORY;
    noteDeeds(notice, me, note);
  }
  return feelings;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** A blocked attempt still counts as meant. */
function noteDeeds(notice: Notice, me: Seat, note: Note): void {
  switch (notice.type) {
    case "played":
      note(notice.play.actor, meantFor(me, notice.play));
      break;
    case "challenged":
      note(notice.seat, (notice.reinstates ? 1 : -1) * backingFor(me, notice.play));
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
      if (notice.seat === notice.play.partner) note(notice.seat, backingFor(me, notice.play));
      break;
    case "partner-declined":
      note(notice.seat, -backingFor(me, notice.play));
      break;
    case "traded":
      if (notice.to === me && notice.gave > 0) note(notice.from, 1);
      if (notice.from === me && notice.took > 0) note(notice.to, 1);
      break;
  }
}

/** What it means for me when a third seat helps this play along. */
function backingFor(me: Seat, play: About): number {
  return play.actor === me ? 1 : meantFor(me, play);
}

function meantFor(me: Seat, { card, target, partner }: About): number {
  if (target === me) return CARDS[card].family === "force" ? -1.5 : 1.5;
  return partner === me ? 0.5 : 0;
}
