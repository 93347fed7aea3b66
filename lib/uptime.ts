// A clock that runs only while the app does. Sleep, a stall and setting the computer's clock do not
// move it, so waits are measured on it, and whatever the wall clock gains on it is an outage.

const BEAT_MS = 500;
/** A longer gap between two readings means that the app was not running. */
const STALL_MS = 2000;
/** The two clocks may drift apart by less than this before anything is done about it. */
export const SLACK_MS = 1000;

class Uptime {
  private reading = Date.now();
  private readAt = performance.now();
  private settledSkew = 0;
  private readonly listeners = new Set<() => void>();

  constructor() {
    setInterval(() => this.beat(), BEAT_MS).unref();
  }

  /** Milliseconds, counted on from the wall clock's time when the app started. */
  now(): number {
    const at = performance.now();
    const gap = at - this.readAt;
    this.readAt = at;
    if (gap >= 0 && gap < STALL_MS) this.reading += gap;
    return Math.round(this.reading);
  }

  /** How far the wall clock is ahead. It holds still from one outage to the next. */
  skew(): number {
    const skew = Date.now() - this.now();
    if (Math.abs(skew - this.settledSkew) >= SLACK_MS) this.settledSkew = skew;
    return this.settledSkew;
  }

  /** A reading as screens need it, which count on the wall clock. */
  onWall(reading: number): number {
    return reading + this.skew();
  }

  /** Returns a function that stops. */
  onBeat(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private beat(): void {
    this.now();
    for (const listener of this.listeners) listener();
  }
}

// Each of Next's bundles has its own copy of this module, and all must read one clock.
const holder = globalThis as { cornerOfficeUptime?: Uptime };

export function uptime(): Uptime {
  return (holder.cornerOfficeUptime ??= new Uptime());
}
