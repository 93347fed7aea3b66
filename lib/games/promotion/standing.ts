import type { Track } from "./card";

export type Counts = Record<Track, number>;

export function hasWon({ power, status }: Counts, goal: number): boolean {
  return power >= goal && status >= goal;
}

/** Steps taken toward the goal. Counts beyond it are only a cushion. */
export function progress({ power, status }: Counts, goal: number): number {
  return Math.min(power, goal) + Math.min(status, goal);
}

/** Positive when `a` ranks above `b` at the bell: by progress, then by the weaker count. */
export function compareAtBell(a: Counts, b: Counts, goal: number): number {
  return (
    progress(a, goal) - progress(b, goal) ||
    Math.min(a.power, a.status) - Math.min(b.power, b.status)
  );
}

/** Whether losing some of `track` makes a seat with these counts sit out. */
export function lossExcludes(counts: Counts, track: Track, rule: "either" | "both"): boolean {
  return rule === "either" ? counts[track] === 0 : counts.power === 0 && counts.status === 0;
}
