// What can happen to a table, whatever its game. These share one log with the game's own events.

import type { Pace } from "@/lib/engine/pace";
import type { By, Seat } from "@/lib/engine/seat";

/** The version of every stored event's shape. Older shapes are converted as they are read. */
export const FORMAT = 1;

/** Stored events keep it under the keys `holder` and `holders`, which never change. */
export type StoredOccupant = { participant: string } | { bot: string };

export type TableEvent =
  | {
      type: "table/opened";
      options: unknown;
      pace: Pace;
      minutes: number | null;
      holders: StoredOccupant[];
      /** The table plays with the box. */
      paper?: true;
    }
  | { type: "table/seat-handed"; seat: Seat; holder: StoredOccupant }
  /** `label` is the id of the instructor's message, a `UserText`. */
  | {
      type: "table/paused";
      why: "instructor" | "idle" | "unwatched" | "fault";
      label: string | null;
    }
  | { type: "table/resumed" }
  /**
   * The app is back after an outage of `ms`, which is negative when the clock was set back. The
   * first release stored no length.
   */
  | { type: "table/recovered"; ms?: number }
  | { type: "table/pace-set"; pace: Pace }
  /** Someone here has extra time, or nobody has any more. The log never says who. */
  | { type: "table/timers-stretched"; stretch: number }
  | { type: "table/time-added"; to: "clock" | "question"; ms: number }
  | { type: "table/last-round-called" }
  | { type: "table/stopped" }
  | { type: "table/announced"; label: string }
  | { type: "table/answered-for"; seat: Seat }
  | { type: "table/seat-muted"; seat: Seat; muted: boolean }
  | { type: "table/message-removed"; message: string }
  | { type: "table/hand-raised"; seat: Seat; raised: boolean }
  | { type: "table/hand-answered"; seat: Seat };

export type Opening = Extract<TableEvent, { type: "table/opened" }>;

/** A table's own event, an alliance's, or one of its game's. */
export interface LoggedEvent {
  type: string;
}

export function isTableEvent(event: LoggedEvent): event is TableEvent {
  return event.type.startsWith("table/");
}

/** One accepted command, with all that it caused. */
export interface Entry {
  sequence: number;
  commandId: string;
  by: By;
  /** The seat that it came from or was about. */
  seat: Seat | null;
  at: number;
  events: LoggedEvent[];
}
