// The time that one table has lost, and that its log has not yet given back.

import { SLACK_MS, uptime } from "@/lib/uptime";
import type { TableClock } from "./clock";

interface Owner {
  /** An owner that cannot save is already trying again. */
  readonly unsaved: boolean;
  recovered(): Promise<void>;
}

const collected = new FinalizationRegistry<() => void>((stopWatching) => stopWatching());

export class Outages {
  /**
   * The difference between the wall clock and uptime when the log was last in step with the clock.
   */
  private skew = uptime().skew();
  private recoveries: number;
  /** When the table stopped working, if it did while the app ran on or was not running at all. */
  private stoppedAt: number | null = null;

  constructor(private readonly clock: TableClock) {
    this.recoveries = clock.recoveries;
  }

  /** The time as the log counts it, which a jump of the wall clock moves only once it is logged. */
  now(): number {
    return Date.now() - (uptime().skew() - this.skew);
  }

  get suspected(): boolean {
    return this.stoppedAt !== null || uptime().skew() !== this.skew;
  }

  /**
   * A jump of the clock fires no timer, so it is watched for, since screens count down on that
   * clock. The watch does not keep `owner` in memory. Returns a function that stops it.
   */
  watch(owner: Owner): () => void {
    const held = new WeakRef(owner);
    const stopWatching = uptime().onBeat(() => {
      const present = this.suspected && held.deref();
      if (present && !present.unsaved) void present.recovered();
    });
    collected.register(owner, stopWatching);
    return stopWatching;
  }

  stop(at: number): void {
    this.stoppedAt ??= at;
  }

  /** `ms` is negative if the clock was set back. A table was not out while another app wrote to it. */
  measure(): { ms: number; at: number; skew: number } {
    const [at, skew] = [Date.now(), uptime().skew()];
    const lastAlive = Math.max(this.stoppedAt ?? at - (skew - this.skew), this.clock.lastEntryAt);
    const ms = this.suspected && Math.abs(at - lastAlive) >= SLACK_MS ? at - lastAlive : 0;
    return { ms, at, skew };
  }

  /** `skew` is the one at which the loss was measured, since the clock may have jumped again. */
  settle(skew = uptime().skew()): void {
    this.skew = skew;
    this.recoveries = this.clock.recoveries;
    this.stoppedAt = null;
  }

  /** Call it after reading the log. An outage that is given back there is not given back again. */
  follow(): void {
    if (this.clock.recoveries !== this.recoveries) this.settle();
  }
}
