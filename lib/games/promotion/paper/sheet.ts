// The score sheet of a table that plays with the box. Counts are never stored: they are added up
// from the turns, so that mending one turn puts every later count right.

import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Track } from "../card";
import { ALL_CARDS, type Card } from "../deck";
import type { Change } from "../events";
import type { Options } from "../options";
import { lossExcludes, type Counts } from "../standing";

export const MOST_TURNS = 400;
/** No card of any deck moves a count further. */
export const LARGEST_CHANGE = 9;

/** The box has them all, whatever an edited deck leaves out. A block is never a turn's play. */
export const PLAYABLE = ALL_CARDS.filter((card) => card !== "challenge");

/** What a scorekeeper records of one turn. */
export interface Turn {
  seat: Seat;
  /** Null when it was not recorded. `skipped` is a turn that was sat out. */
  card: Card | "pass" | "skipped" | null;
  /** What the card called for, which may be more than the seat had to lose. */
  changes: { seat: Seat; track: Track; amount: number }[];
}

export interface SheetTurn extends Turn {
  /** The event that first recorded it, from 1. */
  event: number;
}

export interface Sheet {
  /** Null until someone at the table has offered. */
  keeper: Seat | null;
  starts: Counts[];
  turns: SheetTurn[];
  /** Rises whenever the turns change. */
  edition: number;
  /** The turn with which the last round ends, once it has been called. */
  lastTurn: number | null;
}

export interface Score extends Counts {
  /** The last turn that the seat sits out; 0 when it never has. */
  excludedThrough: number;
}

/** A turn, with what came of it. */
export interface ScoredTurn extends SheetTurn {
  /** From 1. */
  turn: number;
  changes: Change[];
  excluded: Seat[];
  before: Score[];
  after: Score[];
}

export const startingScores = ({ starts }: Sheet): Score[] =>
  starts.map(({ power, status }) => ({ power, status, excludedThrough: 0 }));

export function scoredTurns(sheet: Sheet, rule: Options["exclusion"]): ScoredTurn[] {
  let scores = startingScores(sheet);
  return sheet.turns.map((recorded, index) => {
    const [turn, before] = [index + 1, scores];
    const after = (scores = before.map((score) => ({ ...score })));
    const excluded: Seat[] = [];
    const changes = recorded.changes.map((change) => {
      const { seat, track, amount } = change;
      const [was, is] = [atSeat(before, seat), atSeat(after, seat)];
      is[track] = Math.max(0, was[track] + amount);
      if (amount < 0 && lossExcludes(was, track, rule) && is.excludedThrough < turn) {
        is.excludedThrough = turn + before.length;
        excluded.push(seat);
      }
      return { ...change, moved: is[track] - was[track] };
    });
    return { ...recorded, turn, changes, excluded, before, after };
  });
}

export const cardOf = ({ card }: Pick<Turn, "card">): Card | null =>
  card === "pass" || card === "skipped" ? null : card;

/**
 * Nobody tells the app how people sit round the table, so it learns that from the first round: next
 * is whoever followed the last player before. Null where it could only guess.
 */
export function nextSeat({ starts, turns }: Sheet): Seat | null {
  const order = turns.map(({ seat }) => seat);
  const last = order.at(-1);
  if (last === undefined) return null;
  const earlier = order.findLastIndex(
    (seat, at) => seat === last && (order[at + 1] ?? last) !== last,
  );
  if (earlier >= 0) return order[earlier + 1] ?? null;
  const [unheard, another] = seatsUpTo(starts.length).filter((seat) => !order.includes(seat));
  return another ? null : (unheard ?? order[0] ?? null);
}
