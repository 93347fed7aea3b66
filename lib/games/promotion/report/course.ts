// A table's log, read back as the deal and the turn slots that have ended since.

import type { TableRecord } from "@/lib/engine/report";
import type { By, Seat } from "@/lib/engine/seat";
import { evolve } from "../evolve";
import { initialState, type Play, type Player, type State } from "../state";
import type { Promotion } from "../types";

export interface Standing {
  /** 0 for the deal. */
  turn: number;
  players: Player[];
  at: number | null;
}

export interface Slot {
  turn: number;
  seat: Seat;
  play: Play | "pass" | "skipped";
  /** Who played or passed. Null in a skipped slot, where nobody chose anything. */
  by: By | null;
  at: number | null;
}

export interface Course {
  slots: Slot[];
  /** At the deal, then after each slot. */
  standings: Standing[];
}

/** Several datasets and charts read one course. A state never changes, so it can stand for its log. */
const known = new WeakMap<State, Course>();

export function courseOf(record: TableRecord<Promotion>): Course {
  const course = known.get(record.state) ?? replay(record);
  known.set(record.state, course);
  return course;
}

function replay({ participants, options, events }: TableRecord<Promotion>): Course {
  const course: Course = { slots: [], standings: [] };
  let state = initialState(participants.length, options);
  let choice: Pick<Slot, "by" | "at"> | null = null;
  for (const { event, by, at } of events) {
    state = evolve(state, event);
    const { turn, active, play, players } = state;
    if (event.type === "card-played" || event.type === "turn-passed") choice = { by, at };
    if (event.type === "turn-ended") {
      course.slots.push(
        choice
          ? { turn, seat: active, play: play?.turn === turn ? play : "pass", ...choice }
          : { turn, seat: active, play: "skipped", by: null, at },
      );
      choice = null;
    }
    if (event.type === "game-started" || event.type === "turn-ended") {
      course.standings.push({ turn, players, at });
    }
  }
  return course;
}
