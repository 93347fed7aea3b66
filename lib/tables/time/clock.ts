// A table's time, folded from its log: when each timer began, the pauses, and the game's clock.

import type { Timer } from "@/lib/engine/prompt";
import type { TableEvent } from "../log/events";

/** `ms` is the whole length. `endsAt` is on the server's clock; in a pause there is only `leftMs`. */
export type Deadline = { ms: number; endsAt: number } | { ms: number; leftMs: number };

export type Pause = Omit<Extract<TableEvent, { type: "table/paused" }>, "type">;

/** After an outage, people need this long to find their screens again. */
const TOO_LATE_TO_ANSWER_MS = 5000;

/**
 * Whether players will have noticed the outage. They do not notice a short stall, or a clock that
 * is set back.
 */
export function isInterruption({ ms }: { ms?: number }): boolean {
  return ms === undefined || ms >= TOO_LATE_TO_ANSWER_MS;
}

interface Running extends Timer {
  startedAt: number;
  stretch: number;
  addedMs: number;
}

export class TableClock {
  pause: Pause | null = null;
  /** How many times as long as the game asks each timer runs. The game's clock is not stretched. */
  stretch = 1;
  lastEntryAt: number;
  /** How many outages have been given back. */
  recoveries = 0;
  /** How far the wall clock has been set back in all. History adds it, and so stays in order. */
  setBackMs = 0;
  private pausedAt = 0;
  private running: Running[] = [];
  private bell: { ms: number; at: number } | null;
  /** What is left on the game's clock, while it waits for the players to prepare. */
  private heldMs: number | null = null;

  constructor(openedAt: number, minutes: number | null) {
    this.lastEntryAt = openedAt;
    this.bell = minutes === null ? null : { ms: minutes * 60_000, at: openedAt + minutes * 60_000 };
  }

  apply(event: TableEvent, at: number): void {
    switch (event.type) {
      case "table/paused":
        if (!this.pause) this.pausedAt = at;
        this.pause = { why: event.why, label: event.label };
        break;
      case "table/resumed":
        this.pause = null;
        for (const timer of this.running) timer.startedAt += at - this.pausedAt;
        this.delayBell(at - this.pausedAt);
        break;
      case "table/recovered":
        this.recoveries++;
        this.setBackMs += Math.max(0, -(event.ms ?? 0));
        this.pausedAt += event.ms ?? 0;
        // Nobody is timed out by an outage: what it used up starts again in full.
        if (isInterruption(event))
          this.running = this.running.filter((timer) => dueAt(timer) - at >= TOO_LATE_TO_ANSWER_MS);
        for (const timer of this.running) timer.startedAt += event.ms ?? 0;
        this.delayBell(event.ms ?? at - this.lastEntryAt);
        break;
      case "table/pace-set":
        this.running = [];
        break;
      case "table/timers-stretched":
        this.stretch = event.stretch;
        break;
      case "table/time-added":
        if (event.to === "question") for (const timer of this.running) timer.addedMs += event.ms;
        else if (this.heldMs === null) this.delayBell(event.ms);
        else this.heldMs += event.ms;
        break;
      case "table/last-round-called":
        this.bell = null;
        break;
      default:
    }
  }

  /** After each entry: starts the timers that the game now wants, and drops the others. */
  follow(timers: Timer[], at: number): void {
    this.lastEntryAt = at;
    this.running = timers.map((timer) => {
      const { startedAt, stretch, addedMs } = this.running.find(({ id }) => id === timer.id) ?? {
        startedAt: this.pause ? this.pausedAt : at,
        stretch: 1,
        addedMs: 0,
      };
      // A running timer may grow, but time that has been shown is never taken back.
      return { ...timer, startedAt, stretch: Math.max(stretch, this.stretch), addedMs };
    });
  }

  /** After each entry. The game's clock stands still for as long as it is held. */
  holdBell(held: boolean, at: number): void {
    if (!this.bell) return;
    const now = this.pause ? this.pausedAt : at;
    if (this.heldMs !== null) this.bell.at = now + this.heldMs;
    this.heldMs = held ? (this.heldMs ?? this.bell.ms) : null;
  }

  /** When each timer really runs out, which may be sooner than screens are told. */
  expiries(): { id: string; at: number }[] {
    return this.running.map((timer) => ({ id: timer.id, at: dueAt(timer) }));
  }

  bellAt(): number | null {
    return this.heldMs === null ? (this.bell?.at ?? null) : null;
  }

  shownTimers(): Record<string, Deadline> {
    return Object.fromEntries(
      this.running.map((timer) => [
        timer.id,
        this.deadline(lengthOf(timer), timer.startedAt + lengthOf(timer)),
      ]),
    );
  }

  shownBell(): Deadline | null {
    if (this.bell && this.heldMs !== null) return { ms: this.bell.ms, leftMs: this.heldMs };
    return this.bell && this.deadline(this.bell.ms, this.bell.at);
  }

  private deadline(ms: number, endsAt: number): Deadline {
    return this.pause ? { ms, leftMs: endsAt - this.pausedAt } : { ms, endsAt };
  }

  private delayBell(ms: number): void {
    if (this.bell) this.bell.at += ms;
  }
}

function lengthOf({ ms, stretch, addedMs }: Running): number {
  return ms * stretch + addedMs;
}

function dueAt(timer: Running): number {
  return timer.startedAt + (timer.cutToMs ?? lengthOf(timer));
}
