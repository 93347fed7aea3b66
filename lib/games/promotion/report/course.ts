// A table's log, read back as the deal and the turn slots that have ended since.

import { isOver, type TableRecord } from "@/lib/engine/report";
import { atSeat, type By, type Seat } from "@/lib/engine/seat";
import type { Card } from "../deck";
import { evolve } from "../evolve";
import type { Counts } from "../standing";
import { initialState, playerAt, type Play, type Player, type State } from "../state";
import type { Promotion } from "../types";

export interface Standing {
  /** 0 for the deal. */
  turn: number;
  players: Player[];
  /** How many events had happened when the counts last changed. */
  event: number;
  at: number | null;
}

export interface Slot {
  turn: number;
  seat: Seat;
  play: Play | "pass" | "skipped";
  /** Who played or passed. Null in a skipped slot, where nobody chose anything. */
  by: By | null;
  /** What the seat held as it chose. */
  hand: Card[];
  at: number | null;
}

export interface Course {
  slots: Slot[];
  /** At the deal, then after each slot. */
  standings: Standing[];
}

/** For what several datasets and charts read. A state never changes, so it can stand for its log. */
export function oncePerState<Value>(
  read: (record: TableRecord<Promotion>) => Value,
): (record: TableRecord<Promotion>) => Value {
  const known = new WeakMap<State, Value>();
  return (record) => {
    const value = known.get(record.state) ?? read(record);
    known.set(record.state, value);
    return value;
  };
}

export const courseOf = oncePerState(replay);

/** A seat's counts at each standing. Until the game is over, null where it was hiding them. */
export function shownCounts(record: TableRecord<Promotion>, seat: Seat): (Counts | null)[] {
  return courseOf(record).standings.map(({ players }) => {
    const player = atSeat(players, seat);
    return player.hidden && !isOver(record) ? null : player;
  });
}

function replay({ participants, options, events }: TableRecord<Promotion>): Course {
  const course: Course = { slots: [], standings: [] };
  let state = initialState(participants.length, options);
  let choice: Pick<Slot, "by" | "at" | "hand"> | null = null;
  let changed = 0;
  for (const [index, { event, by, at }] of events.entries()) {
    if (event.type === "game-started" || event.type === "counts-changed") changed = index + 1;
    if (event.type === "card-played" || event.type === "turn-passed") {
      choice = { by, at, hand: playerAt(state, event.seat).hand };
    }
    state = evolve(state, event);
    const { turn, active, play, players } = state;
    if (event.type === "turn-ended") {
      course.slots.push(
        choice
          ? { turn, seat: active, play: play?.turn === turn ? play : "pass", ...choice }
          : { turn, seat: active, play: "skipped", by: null, at, hand: [] },
      );
      choice = null;
    }
    if (event.type === "game-started" || event.type === "turn-ended") {
      course.standings.push({ turn, players, event: changed, at });
    }
  }
  return course;
}
