// The turn that a scorekeeper is entering, and what each tap does to it.

import { isEqual } from "es-toolkit";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Track } from "@/lib/games/promotion/card";
import {
  cardOf,
  nextSeat,
  type Score,
  type Sheet,
  type Turn,
} from "@/lib/games/promotion/paper/sheet";
import type { Cards } from "@/lib/games/promotion/scenario";

export interface Draft extends Omit<Turn, "seat"> {
  type: "record" | "mend";
  number: number;
  seat: Seat | null;
}

export const blankDraft = (number: number): Draft => ({
  type: "record",
  number,
  seat: null,
  card: null,
  changes: [],
});

export function draftOf(type: Draft["type"], number: number, { seat, card, changes }: Turn): Draft {
  const asked = changes.map(({ seat, track, amount }) => ({ seat, track, amount }));
  return { type, number, seat, card, changes: asked };
}

export function nextDraft(sheet: Sheet, scores: Score[], cards: Cards): Draft {
  const [draft, seat] = [blankDraft(sheet.turns.length + 1), nextSeat(sheet)];
  return seat === null ? draft : withSeat(draft, seat, scores, cards);
}

/** The player's own part of a card that always does the same. */
function certainChanges({ seat, card }: Draft, cards: Cards): Turn["changes"] {
  const known = cardOf({ card });
  const effect = known && cards[known].effect;
  if (seat === null || effect?.type !== "certain") return [];
  return effect.stakes.flatMap(({ who, track, amount }) =>
    who === "you" && amount !== 0 ? { seat, track, amount } : [],
  );
}

/** A card fills in its points, but never over any that were tapped. */
function refilled(before: Draft, after: Draft, cards: Cards): Draft {
  const untouched = isEqual(before.changes, certainChanges(before, cards));
  return untouched ? { ...after, changes: certainChanges(after, cards) } : after;
}

export function withSeat(draft: Draft, seat: Seat, scores: Score[], cards: Cards): Draft {
  const isOpen = draft.changes.length === 0 && (draft.card === null || draft.card === "skipped");
  if (!isOpen) return refilled(draft, { ...draft, seat }, cards);
  const sitsOut = atSeat(scores, seat).excludedThrough >= draft.number;
  return { ...draft, seat, card: sitsOut ? "skipped" : null };
}

export function withCard(draft: Draft, card: Turn["card"], cards: Cards): Draft {
  if (card === "pass" || card === "skipped") return { ...draft, card, changes: [] };
  return card === null ? { ...draft, card } : refilled(draft, { ...draft, card }, cards);
}

export const amountIn = ({ changes }: Pick<Turn, "changes">, seat: Seat, track: Track): number =>
  changes.find((change) => change.seat === seat && change.track === track)?.amount ?? 0;

export function withPoint(draft: Draft, seat: Seat, track: Track, step: 1 | -1): Draft {
  const amount = amountIn(draft, seat, track) + step;
  const others = draft.changes.filter((change) => change.seat !== seat || change.track !== track);
  const changes = amount === 0 ? others : [...others, { seat, track, amount }];
  return { ...draft, card: cardOf(draft), changes };
}
