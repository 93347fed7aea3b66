// How a bot feels about each seat. Whatever should move a feeling belongs in `deedsIn`.

import type { Seat } from "@/lib/engine/seat";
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

/** Something done to me: help is positive and harm negative. A blocked attempt counts as meant. */
type Deed = [by: Seat, weight: number];

const TRUST_PER_DEED = 0.3;

export function feelingsOf(
  me: Seat,
  seatCount: number,
  history: readonly Notice[],
  { warmth, gratitude, resentment }: Temperament,
): Feeling[] {
  const feelings = Array.from({ length: seatCount }, () => ({ trust: 0, liking: warmth }));
  history.slice(-MEMORY).forEach((notice, index, remembered) => {
    const freshness = 1 - (remembered.length - 1 - index) / MEMORY;
    for (const [by, weight] of deedsIn(notice, me)) {
      const feeling = feelings[by - 1];
      if (!feeling || by === me) continue;
      feeling.trust += weight * freshness * TRUST_PER_DEED;
      feeling.liking += weight * freshness * (weight > 0 ? gratitude : resentment);
    }
  });
  return feelings.map(({ trust, liking }) => ({
    trust: clamp(trust, -1, 1),
    liking: clamp(liking, -1, 1),
  }));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

function deedsIn(notice: Notice, me: Seat): Deed[] {
  switch (notice.type) {
    case "played":
      return [[notice.play.actor, meantFor(me, notice.play)]];
    case "challenged": {
      const upheld = notice.play.actor === me ? 1 : meantFor(me, notice.play);
      return [[notice.seat, notice.reinstates ? upheld : -upheld]];
    }
    case "voted":
      if (notice.play.actor !== me) return [];
      return (notice.tally.ballots ?? []).map(({ seat, vote }) => [seat, vote === "up" ? 1 : -1]);
    case "joins-offered":
      return notice.play.actor === me ? notice.seats.map((seat) => [seat, 1]) : [];
    case "joined":
      // Joining my Collaborate was counted when it was offered.
      if (notice.seat !== notice.play.partner) return [];
      return [[notice.seat, notice.play.actor === me ? 1 : meantFor(me, notice.play)]];
    case "partner-declined":
      return notice.play.actor === me ? [[notice.seat, -1]] : [];
    case "traded":
      if (notice.to === me) return [[notice.from, notice.gave > 0 ? 1 : 0]];
      return notice.from === me ? [[notice.to, notice.took > 0 ? 1 : 0]] : [];
    default:
      return [];
  }
}

function meantFor(me: Seat, { card, target, partner }: About): number {
  if (target === me) return CARDS[card].family === "force" ? -1.5 : 1.5;
  return partner === me ? 0.5 : 0;
}
