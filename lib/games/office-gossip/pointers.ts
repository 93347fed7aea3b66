// Reading a show of hands. Screens use this file too.

import { uniq } from "es-toolkit";
import { highestBy } from "@/lib/engine/highest";
import type { Seat } from "@/lib/engine/seat";

/** A raised hand. In a list of them, the one that has stayed put the longest comes first. */
export interface Pointer {
  seat: Seat;
  at: Seat;
}

export const majorityOf = (voters: number): number => Math.floor(voters / 2) + 1;

export function targetOf(pointers: readonly Pointer[], seat: Seat): Seat | null {
  return pointers.find((pointer) => pointer.seat === seat)?.at ?? null;
}

/** Who points at this seat: whoever led, then those who followed. */
export function pointingAt(pointers: readonly Pointer[], target: Seat): Seat[] {
  return pointers.filter(({ at }) => at === target).map(({ seat }) => seat);
}

/** The seats with the most hands on them, the longest pointed at first. */
export function mostPointedAt(pointers: readonly Pointer[]): Seat[] {
  const targets = uniq(pointers.map(({ at }) => at));
  return highestBy(targets, (target) => pointingAt(pointers, target).length);
}
